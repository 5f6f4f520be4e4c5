# Proves every case in this repository, and keeps the decks and reports of each run.
name: Cases

on:
  push:
    branches: [main, master]
  pull_request:

permissions:
  contents: read

jobs:
  cases:
    runs-on: ubuntu-latest
    steps:
      - name: Say where casewright is
        if: vars.CASEWRIGHT_REPOSITORY == ''
        run: |
          echo "::error::Set the variable CASEWRIGHT_REPOSITORY to the owner/name of your copy of casewright."
          exit 1
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.CASEWRIGHT_REPOSITORY }}
          ref: ${{ vars.CASEWRIGHT_REF }}
          token: ${{ secrets.CASEWRIGHT_TOKEN || github.token }}
          path: .casewright
          persist-credentials: false
      - uses: ./.casewright
        with:
          strict: true
