name: Gauntlet gate
description: Judges the algorithm solutions that a pull request or a push changes.
branding:
  icon: check-circle
  color: green

inputs:
  base:
    description: What to compare with. By default a pull request's base, or the commit before a push.
    default: ""
  stress:
    description: Seconds of stress for each solution. By default what the base's gauntlet.yaml says.
    default: ""
  time-limit:
    description: Replaces every problem's time limit, as in 2s.
    default: ""
  all:
    description: Whether every solution is judged, with a table of members by problems.
    default: "false"
  strict:
    description: Whether a solution that has no problem fails.
    default: "false"
  working-directory:
    description: The checkout to judge, made with fetch-depth 0.
    default: "."
  java-version:
    description: The JDK that solutions run on, 17 or later. Empty keeps the job's own.
    default: "17"
  cache:
    description: Whether the built judge, the libraries and the generated tests are kept between runs.
    default: "true"

outputs:
  junit:
    description: The path of the JUnit report.
    value: ${{ steps.plan.outputs.junit }}

runs:
  using: composite
  steps:
    - if: inputs.java-version != ''
      uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: ${{ inputs.java-version }}

    - id: plan
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        BEFORE: ${{ github.event.merge_group.base_sha || github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: sh "$GITHUB_ACTION_PATH/scripts/action.sh" plan

    - if: inputs.cache == 'true'
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/gauntlet/kept
        key: gauntlet-${{ runner.os }}-${{ runner.arch }}-${{ steps.plan.outputs.key }}

    - if: inputs.cache == 'true' && steps.plan.outputs.libraries != ''
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/gauntlet/libraries
        key: gauntlet-libraries-${{ steps.plan.outputs.libraries }}

    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ steps.plan.outputs.base }}
        ALL: ${{ inputs.all }}
        STRICT: ${{ inputs.strict }}
        STRESS: ${{ inputs.stress }}
        TIME_LIMIT: ${{ inputs.time-limit }}
      run: sh "$GITHUB_ACTION_PATH/scripts/action.sh" gate
