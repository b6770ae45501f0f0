#!/bin/sh
# Compiles the launcher into the folder given: for this machine, and for the other supported
# architecture too where its cross compiler is installed.
set -eu
out=$1
here=$(dirname "$0")
mkdir -p "$out"

compile() {
  target=$out/launcher-$1
  shift
  "$@" -std=c11 -O2 -Wall -Wextra -Werror -fstack-protector-strong -s -o "$target" "$here"/*.c
}

native=$(uname -m)
# A static launcher runs on any Linux, but not every system has a static C library.
compile "$native" "${CC:-cc}" -static 2>/dev/null || compile "$native" "${CC:-cc}"
for other in x86_64 aarch64; do
  if [ "$other" != "$native" ] && command -v "$other-linux-gnu-gcc" >/dev/null; then
    compile "$other" "$other-linux-gnu-gcc" -static
  fi
done
