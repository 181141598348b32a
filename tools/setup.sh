# shellcheck shell=bash
# Sourced by the scripts: finds Java 25, installs system packages, builds when something has changed, and runs benchmarks.

ROOT=${BASH_SOURCE[0]%/*}/..
ROOT=$(cd -P "$ROOT" && pwd)
BUILT=$ROOT/cabinet-app/main/target/quick

die() {
  echo "tiltbox: $*" >&2
  exit 3
}

# shellcheck source=packaging/java.sh
. "$ROOT/packaging/java.sh"

find_jdk() {
  find_java javac ||
    die "no JDK 25 found. Install one (on Debian 13: apt install openjdk-25-jdk-headless), or set JAVA_HOME."
}

# Installs those of the named Debian packages that are missing. Fails, saying how to do it, if it may not.
need_packages() {
  local package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    [[ $OSTYPE != linux* ]] || echo "tiltbox: this is not Debian; check that you have the equivalents of: $*" >&2
    return 0
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^|\ )installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    as_root=(sudo -n)
    if ! sudo -n true 2>/dev/null; then
      echo "tiltbox: some system packages are missing. Run: sudo apt-get install ${missing[*]}" >&2
      return 1
    fi
  fi
  echo "tiltbox: installing ${missing[*]}" >&2
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  "${apt[@]}" update </dev/null >&2 || true # one unreachable source must not stop an install from the others
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# What drawing needs, on screen or off. The cabinet runs without them, and reports a display fault.
need_graphics() {
  [ -e "$BUILT/graphics-found" ] && return
  need_packages libegl1 libgles2 libgl1 libgl1-mesa-dri && mkdir -p "$BUILT" && : >"$BUILT/graphics-found"
}

maven() {
  command -v mvn >/dev/null || need_packages maven || die "Maven 3.8.7 or newer is needed to build."
  (cd "$ROOT" && mvn -B "$@" </dev/null)
}

# benchmarks CLASS [ARGUMENT]...  Runs a class of the benchmarks module, under the command in $TRACER if there is one.
benchmarks() {
  local built=$ROOT/benchmarks/target/quick
  "${TRACER[@]}" "$JAVA_HOME/bin/java" "@$ROOT/config/jvm.options" -cp "$built/benchmarks.jar:$built/lib/*" "$@"
}
TRACER=(env)

is_built() {
  [ -e "$BUILT/stamp" ] &&
    [ -z "$(find "$ROOT"/{pom.xml,config/logback.xml,cabinet-app/pom.xml,{physics,hal,cabinet-app/{games,core,store,ui,link,server,setup,main}}/{pom.xml,src/main}} \
      -newer "$BUILT/stamp" -print -quit)" ]
}

# Builds the product without its checks, unless it is current. Callers that start together build once.
build_product() {
  is_built && return
  mkdir -p "$BUILT" || die "cannot build in $ROOT"
  (
    ! command -v flock >/dev/null || flock 9
    is_built && exit
    echo "tiltbox: building" >&2
    rm -rf "${BUILT:?}"/{stamp,lib}
    : >"$BUILT/started"
    maven -q -pl cabinet-app/main -am -Dmaven.test.skip package >&2 && mv "$BUILT/started" "$BUILT/stamp"
  ) 9>"$BUILT/lock" || die "the build failed"
}
