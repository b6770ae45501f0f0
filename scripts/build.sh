# shellcheck shell=sh
# Part of ./gauntlet: gets the build tools and builds. Standard output is left to the results.
: "${home:?}" "${jar:?}"

say() { printf 'gauntlet: %s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 3
}

has_jdk() {
  javac=javac
  [ -z "${JAVA_HOME:-}" ] || javac=$JAVA_HOME/bin/javac
  release=$("$javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
  [ "${release:-0}" -ge 17 ]
}

has_maven() { command -v mvn >/dev/null; }

has_c_compiler() { echo '#include <linux/seccomp.h>
#include <stdio.h>' | "${CC:-cc}" -E - >/dev/null 2>&1; }

# Takes the installer's command, then its packages for a JDK, Maven and a C compiler.
install_command() {
  packages=
  has_jdk || packages="$packages $2"
  has_maven || packages="$packages $3"
  has_c_compiler || packages="$packages $4"
  echo "$1$packages"
}

this_systems_install_command() {
  if command -v apt-get >/dev/null; then
    # Where the default JDK is too old, 17 is there by name.
    jdk=default-jdk-headless
    if grep -qsE 'CODENAME=(focal|jammy|bullseye)' /etc/os-release; then
      jdk=openjdk-17-jdk-headless
    fi
    install_command 'apt-get update && apt-get install -y' "$jdk" maven 'gcc libc6-dev'
  elif command -v dnf >/dev/null; then
    install_command 'dnf install -y' java-21-openjdk-devel maven 'gcc glibc-devel'
  elif command -v zypper >/dev/null; then
    install_command 'zypper install -y' java-21-openjdk-devel maven 'gcc glibc-devel'
  elif command -v pacman >/dev/null; then
    install_command 'pacman -S --needed --noconfirm' jdk21-openjdk maven gcc
  elif command -v apk >/dev/null; then
    install_command 'apk add' openjdk21-jdk maven 'gcc musl-dev linux-headers'
  fi
}

missing_tools() {
  missing=
  has_jdk || missing="$missing, a JDK (17 or later)"
  has_maven || missing="$missing, Maven"
  has_c_compiler || missing="$missing, a C compiler"
  echo "${missing#, }"
}

agrees_to() {
  [ -t 0 ] && [ -t 2 ] && command -v sudo >/dev/null || return 1
  printf 'gauntlet: run "%s"? [y/N] ' "$1" >&2
  read -r answer
  case $answer in [yY]*) ;; *) return 1 ;; esac
}

get_tools() {
  missing=$(missing_tools)
  [ -n "$missing" ] || return 0
  if [ -n "${JAVA_HOME:-}" ] && ! has_jdk; then
    fail "JAVA_HOME ($JAVA_HOME) is not a JDK of version 17 or later. Point it at one, or unset it."
  fi
  say "building needs $missing."
  install=$(this_systems_install_command)
  [ -n "$install" ] || fail "install that with this system's package manager, then run this again."
  if [ "$(id -u)" -eq 0 ]; then
    say "running: $install"
    DEBIAN_FRONTEND=noninteractive sh -c "$install" >&2 </dev/null || fail "that failed."
  elif agrees_to "sudo sh -c '$install'"; then
    sudo sh -c "$install" >&2 || fail "that failed."
  else
    fail "to install it, run: sudo sh -c '$install'"
  fi
  missing=$(missing_tools)
  [ -z "$missing" ] || fail "still missing $missing. If it is installed, set JAVA_HOME or PATH."
}

run_maven() {
  say "building (only on first use and after a change) ..."
  log=$home/harness/target/build.log
  if ! (cd "$home" && LC_ALL=C.UTF-8 mvn -q -B -Dquick -Dmaven.test.skip package) \
    >"$log" 2>&1 </dev/null; then
    tail -n 30 "$log" >&2
    rm -f "$jar"
    fail "the build failed. All of its output is in $log."
  fi
}

build() {
  [ "$(uname -s)" = Linux ] || fail "the sandbox needs Linux. Run Gauntlet in a Linux container."
  get_tools
  find_java || fail "cannot find java. Set JAVA_HOME to a JDK."
  is_built && return
  if ! mkdir -p "$home/harness/target" 2>/dev/null || [ ! -w "$home/harness/target" ]; then
    fail "cannot build in $home. Run this once as its owner, or use a clone of your own."
  fi
  # Two first uses at once would build over each other.
  (
    ! command -v flock >/dev/null || flock 9
    is_built || run_maven
  ) 9>"$home/harness/target/build.lock"
}
