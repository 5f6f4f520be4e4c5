name: casewright
description: Proves mystery card games, annotates their faults, and uploads their decks and reports.
branding:
  icon: search
  color: purple

inputs:
  paths:
    description: The cases, or folders to search, one a line.
    default: .
  strict:
    description: Whether a warning fails the job too.
    default: "false"
  print:
    description: Whether to check that text fits and that pictures will print.
    default: "true"
  baseline:
    description: A file of findings to hide, written by `casewright check --update-baseline`.
    default: ""
  timeout:
    description: The seconds that the analysis of one case may take.
    default: "60"
  base:
    description: The commit, branch or tag that the job summary compares each case with. Empty for none.
    default: ${{ github.event.pull_request.base.sha }}
  artifact:
    description: The name under which decks and reports are uploaded. Empty to build none.
    default: casewright

outputs:
  folder:
    description: Where the decks and reports lie.
    value: ${{ steps.gate.outputs.folder }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false

    - id: install
      name: Install casewright
      shell: bash
      # Not in the repository that is checked, whose `venv.py` or `pip.py` Python might run.
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -P -m venv "$RUNNER_TEMP/casewright"
        installed="$RUNNER_TEMP/casewright/bin/python"
        if [ "$RUNNER_OS" = Windows ]; then installed="$RUNNER_TEMP/casewright/Scripts/python.exe"; fi
        "$installed" -P -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "python=$installed" >> "$GITHUB_OUTPUT"

    - id: gate
      name: Check, compare and build the cases
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        # Windows would otherwise run a `git.exe` from that repository.
        NoDefaultCurrentDirectoryInExePath: "1"
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_PRINT: ${{ inputs.print }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ARTIFACT: ${{ inputs.artifact }}
      run: |
        "$PYTHON" -P -X utf8 "$GITHUB_ACTION_PATH/.github/gate.py"

    # The report is most wanted when the gate has failed.
    - if: ${{ !cancelled() && steps.gate.outputs.folder != '' }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.gate.outputs.folder }}
