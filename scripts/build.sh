# shellcheck shell=sh
# Part of ./gauntlet: installs missing tools and, in a clone, builds the jar.
# It prints only to standard error, because standard output is for the command's results.
: "${home:?}" "${jar:?}" "${cache:?}"

# An old JDK, or a runtime without the compiler, would fail later with an unclear message.
has_jdk() {
  find_java || return 1
  ! archives_fit || return 0
  release=$("${java:?}" --list-modules 2>/dev/null | sed -n 's/^jdk\.compiler@\([0-9]*\).*/\1/p')
  [ "${release:-0}" -ge 17 ]
}

lacks_maven() { ! is_built && ! command -v mvn >/dev/null; }

lacks_c_compiler() {
  ! is_built && ! printf '#include <%s>\n' linux/seccomp.h stdio.h | "${CC:-cc}" -E - >/dev/null 2>&1
}

# Prints the command that installs what is missing. The arguments are the installer's command,
# and its packages for a JDK, Maven and a C compiler.
install_command() {
  packages=
  has_jdk || packages="$packages $2"
  ! lacks_maven || packages="$packages $3"
  ! lacks_c_compiler || packages="$packages $4"
  echo "$1$packages"
}

this_systems_install_command() {
  if command -v apt-get >/dev/null; then
    # On these releases the default JDK is too old.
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
  ! lacks_maven || missing="$missing, Maven"
  ! lacks_c_compiler || missing="$missing, a C compiler"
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
  say "this needs $missing."
  install=$(this_systems_install_command)
  [ -n "$install" ] || fail "install that with this system's package manager, then run this again."
  if [ "$(id -u)" -eq 0 ]; then
    say "running: $install"
    DEBIAN_FRONTEND=noninteractive sh -c "$install" >&2 </dev/null || fail "the installation failed."
  elif agrees_to "sudo sh -c '$install'"; then
    sudo sh -c "$install" >&2 || fail "the installation failed."
  else
    fail "to install it, run: sudo sh -c '$install'"
  fi
  missing=$(missing_tools)
  [ -z "$missing" ] || fail "still missing $missing. If it is installed, set JAVA_HOME or PATH."
}

# While the ".building" file exists, the jar may be incomplete and no run uses it.
run_maven() {
  say "building (only on first use and after a change) ..."
  log=$home/harness/target/build.log
  : >"$jar.building"
  if ! (cd "$home" && LC_ALL=C.UTF-8 mvn -q -B -Dquick -Dmaven.test.skip package) \
    >"$log" 2>&1 </dev/null 9>&-; then
    tail -n 30 "$log" >&2
    fail "the build failed. All of its output is in $log."
  fi
  # The jar gets the build's start time, so a file that was saved during the build is built next time.
  touch -r "$jar.building" "$jar"
  rm "$jar.building"
}

build() {
  if ! mkdir -p "$home/harness/target" 2>/dev/null || [ ! -w "$home/harness/target" ]; then
    fail "cannot build in $home. Run this once as its owner, or use a clone of your own."
  fi
  # The lock keeps two runs from building at the same time.
  (
    ! command -v flock >/dev/null || flock 9
    is_built || run_maven
  ) 9>"$home/harness/target/build.lock" || exit 3
}

remember_jdk() {
  case $java in /*) ;; *) return 0 ;; esac
  (umask 077 && mkdir -p "$cache" && ln -sf "$java" "$cache/fit-java") 2>/dev/null || true
}

get_ready() {
  [ -f "$home/pom.xml" ] || is_built || fail "$jar is missing. Unpack the whole archive again."
  get_tools
  is_built || build
  find_java
  remember_jdk
}
