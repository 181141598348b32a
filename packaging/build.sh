# shellcheck shell=bash
# Builds the product for a platform that need not be this one. Needs tools/setup.sh.

# copy_jars NATIVES FOLDER  The product's jars and its libraries', with LWJGL's natives of that Maven classifier.
copy_jars() {
  local built=$ROOT/cabinet-app/main/target/portable
  mkdir -p "$built" "$2"
  (
    flock 9
    rm -rf "${built:?}/lib"
    maven -q -pl cabinet-app/main -am -Dmaven.test.skip -Dbuild.flavour=portable "-Dnatives=$1" package >&2
    cp "$built/tiltbox.jar" "$built"/lib/*.jar "$2/"
  ) 9>"$built/lock"
}
