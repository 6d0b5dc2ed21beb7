# Copy into .github/workflows/. It expects a committed mapping.yaml, and a results file for each model in results/.
# Run `presidio-map resolve --freeze-gold` once and commit the lockfile, so that a change to the gold fails too.
# Set the repository variable PRESIDIO_MAP_SOURCE to where you keep presidio-map: a wheel's path, or git+URL@COMMIT.
name: PII evaluation

on: pull_request

permissions:
  contents: read

jobs:
  evaluate:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash  # with pipefail
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2  # the pull request's merge commit, and its base
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install presidio-map
        env:
          SOURCE: ${{ vars.PRESIDIO_MAP_SOURCE }}
        run: pip install "${SOURCE:?set the variable PRESIDIO_MAP_SOURCE}"

      - name: Check that every label has been reviewed, and that the frozen gold is unchanged
        run: presidio-map analyze results/* --locked --format github
      - name: Score, and gate on what is found and on what is needlessly marked
        run: |
          presidio-map score results/* --fail-under recall=0.5 --fail-under detection_precision=0.5 \
            --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - name: Show what the pull request does to the mapping
        if: ${{ !cancelled() }}
        run: |
          if git cat-file -e HEAD^:mapping.yaml; then
            git show HEAD^:mapping.yaml | presidio-map diff - mapping.yaml --format markdown >> "$GITHUB_STEP_SUMMARY"
          fi
      - name: Write the report
        if: ${{ !cancelled() }}
        run: presidio-map report results/* -o report.html --fail-on never
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: label-mapping-audit
          path: report.html
