name: Build

on:
  pull_request:
    paths-ignore: [solutions/**]
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        java: ["17", "25"]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: git ls-files -z gauntlet bench/run .ci/run '*.sh' '*/run_autograder' | xargs -0 shellcheck -x
      - run: mvn -B --no-transfer-progress -Pend-to-end verify
      - run: ./gauntlet verify
