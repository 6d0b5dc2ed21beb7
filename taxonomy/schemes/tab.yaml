scheme: tab
title: Text Anonymization Benchmark
source: guidelines.md in NorskRegnesentral/text-anonymization-benchmark.
complete: Yes.

labels:
  PERSON: PERSON
  CODE: CASE_NUMBER  # any identifying number, which in these judgments is mostly a case number
  LOC: LOCATION
  ORG: ORGANIZATION
  DEM: DEMOGRAPHIC  # personal traits, and jobs, education and diagnoses too
  DATETIME: DATE_TIME

unmapped:
  QUANTITY: percentages as well as sums of money
  MISC: any other detail about a person

covers:
  DEM: [ETHNICITY, HEALTH_CONDITION]

also:
  CODE: [GENERIC_ID, GOVERNMENT_ID, PHONE_NUMBER, LICENSE_PLATE]
  DEM: [JOB_TITLE, DEGREE]
