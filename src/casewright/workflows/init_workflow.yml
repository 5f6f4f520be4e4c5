# Proves every case in this repository, and keeps the decks and reports of each run.
name: Cases

on:
  push:
    branches: [main, master]
  pull_request:

permissions:
  contents: read

# Where casewright is: write the owner/name of your copy between the first quotes, and a tag or commit between the second.
# Actions variables of these names outrank them, but GitHub withholds variables from a fork's pull request.
env:
  CASEWRIGHT_REPOSITORY: ${{ vars.CASEWRIGHT_REPOSITORY || '' }}
  CASEWRIGHT_REF: ${{ vars.CASEWRIGHT_REF || '' }}

jobs:
  cases:
    runs-on: ubuntu-latest
    steps:
      - name: Say where casewright is
        if: env.CASEWRIGHT_REPOSITORY == ''
        run: |
          echo "::error::In .github/workflows/casewright.yml, fill in CASEWRIGHT_REPOSITORY with the owner/name of your" \
            "copy of casewright. A variable alone will not do for a pull request from a fork, which cannot read it."
          exit 1
      - uses: actions/checkout@v5
      - id: fetch
        name: Fetch casewright
        uses: actions/checkout@v5
        with:
          repository: ${{ env.CASEWRIGHT_REPOSITORY }}
          ref: ${{ env.CASEWRIGHT_REF }}
          token: ${{ secrets.CASEWRIGHT_TOKEN || github.token }}
          path: .casewright
          persist-credentials: false
      - name: Say why casewright could not be fetched
        if: failure() && steps.fetch.outcome == 'failure'
        run: |
          echo "::error::Check CASEWRIGHT_REPOSITORY and CASEWRIGHT_REF. A private copy of casewright needs the secret" \
            "CASEWRIGHT_TOKEN, which a pull request from a fork never gets: to check those, make the copy public."
      - uses: ./.casewright
        with:
          strict: true
