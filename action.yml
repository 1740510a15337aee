name: Umpire
description: Run a game's tests, with annotations on the failing lines and a job summary.
branding:
  icon: check-circle
  color: green

inputs:
  project:
    description: The folder that holds project.godot or umpire.toml.
    default: .
  arguments:
    description: A selection and options for umpire test, quoted as in a shell. Nothing in them is expanded.
    default: ""
  godot:
    description: The Godot program. By default, the one that GODOT_PATH or the PATH names. A project with only commands needs none.
    default: ""
  archive:
    description: A .tar.gz that ./dev package made. By default, Umpire is built from this action's sources, and cached.
    default: ""
  artifact:
    description: The name under which the reports are uploaded. Empty uploads nothing.
    default: umpire-reports

outputs:
  reports:
    description: The folder that holds result.json, junit.xml and report.html.
    value: ${{ steps.install.outputs.reports }}

runs:
  using: composite
  steps:
    - id: build
      if: ${{ inputs.archive == '' }}
      shell: bash
      run: '"$GITHUB_ACTION_PATH/tools/action" key'
    - id: cache
      if: ${{ inputs.archive == '' }}
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/umpire-build.tar
        key: ${{ steps.build.outputs.key }}
    - id: install
      shell: bash
      env:
        ARCHIVE: ${{ inputs.archive }}
        GODOT: ${{ inputs.godot }}
      run: '"$GITHUB_ACTION_PATH/tools/action" install'
    # Saved before the tests, since a job that fails saves nothing at its end.
    - if: ${{ inputs.archive == '' && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/umpire-build.tar
        key: ${{ steps.build.outputs.key }}
    - shell: bash
      env:
        PROJECT: ${{ inputs.project }}
        ARGUMENTS: ${{ inputs.arguments }}
        GODOT: ${{ inputs.godot }}
        REPORTS: ${{ steps.install.outputs.reports }}
      run: '"$GITHUB_ACTION_PATH/tools/action" test'
    - if: ${{ !cancelled() && inputs.artifact != '' && steps.install.outcome == 'success' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.install.outputs.reports }}
        if-no-files-found: warn
