# shellcheck shell=bash
# Sets JVM to the command that starts the product in $HERE. The AOT cache is good only for the very same command.

# shellcheck source=packaging/java.sh
. "$HERE/java.sh"
find_java java || {
  echo "tiltbox: no Java 25 found. Install it (on Debian 13: apt install openjdk-25-jre-headless), or set JAVA_HOME." >&2
  exit 3
}

# shellcheck disable=SC2034
AOT_CACHE=$HERE/tiltbox.aot
JVM=("$JAVA_HOME/bin/java" "@$HERE/jvm.options" "-Dlogback.configurationFile=${LOG_SETTINGS:-$HERE/logback.xml}"
  "-Dorg.lwjgl.librarypath=$HERE/native" "-Dorg.sqlite.lib.path=$HERE/native" "-DjSerialComm.library.path=$HERE/native"
  # Cached call adapters are made for the processor that trained, and a card can move from a Pi 5 to a Pi 4.
  -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching
  # Compiling all that the training run found hot would hold up the first frame.
  -XX:-AOTReplayTraining)
[[ $OSTYPE != darwin* ]] || JVM+=(-XstartOnFirstThread)
# shellcheck disable=SC2206
JVM+=(${TILTBOX_JAVA_OPTIONS:-})
# Spelt out, since a * would be expanded in the folder's order, which can change.
printf -v jars '%s:' "$HERE"/lib/*.jar
JVM+=(-cp "${jars%:}")
