#!/bin/sh
# The steps of action.yml. They run in the checkout that is judged, but run none of its code.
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
    # A branch's first push has no commit before it, and after a forced push that commit is gone.
    echo "refs/remotes/origin/$DEFAULT_BRANCH"
  fi
}

# Prints the cache key. It covers the judge, the JDK and the base's problems, but not the pull request.
key() {
  {
    (cd "$home" && find pom.xml ./*/pom.xml ./*/src/main harness/*/pom.xml harness/*/src/main \
      problems -type f -exec sha256sum {} +) | LC_ALL=C sort
    "${JAVA_HOME:+$JAVA_HOME/bin/}java" -version 2>&1 || true
    git rev-parse --quiet --verify "$1:problems" || true
  } | sha256sum | cut -d' ' -f1
}

# Prints the cache key of the libraries: a hash of the commits that the base pins, or nothing.
libraries() {
  pins=$(git cat-file blob "$1:gauntlet.yaml" 2>/dev/null | tr -d '\000' |
    LC_ALL=C grep -aoE '[0-9a-f]{40,64}' | LC_ALL=C sort -u)
  [ -z "$pins" ] || echo "$pins" | sha256sum | cut -d' ' -f1
}

plan() {
  base=$(base)
  printf 'base=%s\nkey=%s\nlibraries=%s\njunit=%s\n' \
    "$base" "$(key "$base")" "$(libraries "$base")" "$work/gate.xml" >>"$GITHUB_OUTPUT"
}

gate() {
  export GAUNTLET_CACHE="$work/kept/cache"
  jar=$home/harness/target/gauntlet.jar
  mkdir -p "$work/kept" "${jar%/*}"
  case ${ALL:-false}/${STRICT:-false} in
    true/true) set -- --all --strict ;;
    true/false) set -- --all ;;
    false/true) set -- --strict ;;
    false/false) set -- ;;
    *) echo "error: the inputs 'all' and 'strict' must be true or false" >&2; exit 2 ;;
  esac
  if [ -f "$work/kept/gauntlet.jar" ]; then
    cp "$work/kept/gauntlet.jar" "$jar"
  else
    sh "$home/gauntlet" --version
    cp "$jar" "$work/kept/gauntlet.jar"
  fi
  # The libraries are cached apart, because they are large and a run may need none of them.
  fetched=$GAUNTLET_CACHE/v1/libraries
  if [ -d "$work/libraries" ]; then
    mkdir -p "${fetched%/*}"
    mv "$work/libraries" "$fetched"
  fi
  trap '[ ! -d "$fetched" ] || mv "$fetched" "$work/libraries"' EXIT
  sh "$home/gauntlet" gate --base "$BASE" --junit "$work/gate.xml" "$@" \
    ${STRESS:+--stress "$STRESS"} ${TIME_LIMIT:+--time-limit "$TIME_LIMIT"}
}

case $1 in
  plan) plan ;;
  gate) gate ;;
  *) exit 2 ;;
esac
