name: Audit agent files
description: >-
  Finds what has gone stale in the files that AI agents rely on. Check out with fetch-depth 0: the history is the proof.
branding:
  icon: check-circle
  color: green

inputs:
  paths:
    description: What to audit, one path a line
    default: .
  fail-on:
    description: The severity that fails the job, or none. By default the config's, or else high
  changed:
    description: A commit or branch. Only what the changes since then are answerable for is reported
  profile:
    description: Profiles to add, separated by commas
  only:
    description: The only rules or checks to run, separated by commas
  skip:
    description: Rules or checks to leave out, separated by commas
  config:
    description: A config file to use instead of audit.config.json
  sarif-file:
    description: Where to write the report as SARIF too
  working-directory:
    description: The folder to run in, from which the other paths start
    default: .

outputs:
  exit-code:
    description: 0 when it passes, 1 when findings fail it, 2 when it could not run
    value: ${{ steps.audit.outputs.exit-code }}

runs:
  using: composite
  steps:
    - id: build
      name: Build audit
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/prepare.mjs"
    - id: audit
      name: Audit
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/action.mjs"
      # Inputs travel as variables, so that no shell ever reads them.
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_CHANGED: ${{ inputs.changed }}
        INPUT_PROFILE: ${{ inputs.profile }}
        INPUT_ONLY: ${{ inputs.only }}
        INPUT_SKIP: ${{ inputs.skip }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
