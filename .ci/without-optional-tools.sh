#!/usr/bin/env bash
# Runs a command as if this Debian machine had only its essential packages and those that
# ./gauntlet installs. A private mount replaces /usr/bin, so a full path finds no other tool either.
set -euo pipefail

bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
chmod a+rx "$bin"

mapfile -t packages < <(
  dpkg-query --show --showformat '${Package} ${Essential} ${db:Status-Status}\n' |
    awk '$3 == "installed" && ($2 == "yes" || $1 ~ /^(mawk|(gcc|cpp|binutils)(-[0-9]+)?)$/ ||
      $1 ~ "^(gcc|cpp|binutils)(-[0-9]+)?-" machine "-linux-gnu$") { print $1 }' \
      machine="$(uname -m | tr _ -)"
)
dpkg --listfiles "${packages[@]}" | sed -nE 's|^(/usr)?/bin/||p' | sort -u |
  xargs -I {} cp --archive /usr/bin/{} "$bin"

# These names belong to no package's list of files, because they are alternatives.
for name in awk cc java javac mvn which; do
  ln -sf "$(readlink -f "$(command -v "$name")")" "$bin/$name"
done

env -u GAUNTLET_REQUIRE_ALL_TESTS -u GAUNTLET_CHROMIUM -u DOCKER_HOST PATH=/usr/bin \
  bwrap --dev-bind / / --ro-bind "$bin" /usr/bin --die-with-parent "$@"
