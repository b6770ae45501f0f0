#!/bin/sh
# The steps of action.yml. They run in the checkout that is judged, and run nothing out of it.
set -eu
home=$(cd "$(dirname "$0")/.." && pwd)
work=$RUNNER_TEMP/gauntlet

base() {
  if [ -n "${BASE:-}" ]; then
    echo "$BASE"
  elif [ -n "${GITHUB_BASE_REF:-}" ]; then
    echo "refs/remotes/origin/$GITHUB_BASE_REF"
  elif git cat-file -e "${BEFORE:-none}^{commit}" 2>/dev/null; then
    echo "$BEFORE"
  else
    # A branch's first push has no commit before it, and a forced one's is gone.
    echo "refs/remotes/origin/$DEFAULT_BRANCH"
  fi
}

# Changes with the judge, the JDK and the base's problems, and with nothing in the pull request.
key() {
  {
    (cd "$home" && find pom.xml ./*/pom.xml ./*/src/main harness/*/pom.xml harness/*/src/main \
      problems -type f -exec sha256sum {} +) | LC_ALL=C sort
    "${JAVA_HOME:+$JAVA_HOME/bin/}java" -version 2>&1 || true
    git rev-parse --quiet --verify "$1:problems" || true
  } | sha256sum | cut -d' ' -f1
}

plan() {
  base=$(base)
  printf 'base=%s\nkey=%s\njunit=%s\n' "$base" "$(key "$base")" "$work/gate.xml" >>"$GITHUB_OUTPUT"
}

gate() {
  export GAUNTLET_CACHE="$work/kept/cache"
  jar=$home/harness/target/gauntlet.jar
  mkdir -p "$work/kept" "${jar%/*}"
  if [ -f "$work/kept/gauntlet.jar" ]; then
    cp "$work/kept/gauntlet.jar" "$jar"
  else
    sh "$home/gauntlet" --version
    cp "$jar" "$work/kept/gauntlet.jar"
  fi
  exec sh "$home/gauntlet" gate --base "$BASE" --junit "$work/gate.xml" \
    ${STRESS:+--stress "$STRESS"} ${TIME_LIMIT:+--time-limit "$TIME_LIMIT"}
}

case $1 in
  plan) plan ;;
  gate) gate ;;
  *) exit 2 ;;
esac
