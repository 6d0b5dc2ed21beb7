# A team's own entities, aliases and crosswalk. To use it, put this in mapping.yaml:
#   extend: [our-entities.yaml]

entities:
  LOCKER_NUMBER:
    parent: EMPLOYMENT
    description: The number of a worker's locker.
    aliases: [LOCKER, CUBBY]

aliases:
  EMPLOYEE_ID: [CREW_CODE]

scheme: our-hr
title: The HR system's export
source: The column names of the nightly export.
complete: Yes.
labels:
  N1: FIRST_NAME
  N2: LAST_NAME
  CREW: EMPLOYEE_ID
  LKR: LOCKER_NUMBER
unmapped:
  SHIFT: a shift pattern is not personal data
