name: Gate

on: pull_request

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      # The judge is built from the base, so that a pull request cannot change what judges it.
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.base_ref }}
          path: judge
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          path: change
          fetch-depth: 0
          persist-credentials: false
      - uses: ./judge
        with:
          working-directory: change
          # The build workflow runs the pull request's code, which could write to its cache.
          cache: "false"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: gate
          path: ${{ runner.temp }}/gauntlet/gate.xml
