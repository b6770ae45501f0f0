#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder.
set -eu
mkdir -p /autograder/gauntlet
tar xzf /autograder/source/gauntlet-*.tar.gz -C /autograder/gauntlet --strip-components=1
# This installs a JDK where there is none.
/autograder/gauntlet/gauntlet --version
