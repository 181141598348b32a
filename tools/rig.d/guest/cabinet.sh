# shellcheck shell=bash
# Runs the product in the guest, as the unprivileged user tiltbox.

# Only the quick compiler: under emulation, the optimising one costs more than a short run gains from it.
JAVA=(java @/rig/jvm.options -XX:TieredStopAtLevel=1 -cp '/rig/lib/*:/rig/classes')

tiltbox() { setpriv --reuid=tiltbox --regid=tiltbox --init-groups "${JAVA[@]}" tiltbox.cli.Main "$@"; }

# Standard output and error of the service, kept for the host.
EVENTS=/data/out/events-$BOOT.jsonl
ERRORS=/data/out/errors-$BOOT.log

# start_service CLASS ARGUMENT...  As the unit "cabinet", in /data/out. Sets PID.
start_service() {
  systemctl reset-failed cabinet 2>/dev/null
  systemd-run -q -u cabinet --uid=tiltbox -p Type=exec -p DefaultDependencies=no -p WorkingDirectory=/data/out \
    -p "StandardOutput=truncate:$EVENTS" -p "StandardError=append:$ERRORS" "${JAVA[@]}" "$@"
  # shellcheck disable=SC2034
  PID=$(systemctl show -P MainPID cabinet)
}

# start_cabinet [OPTION]...  Runs the cabinet, and waits until its lockout accepts coins.
start_cabinet() {
  start_service tiltbox.cli.Main run --config /rig/cabinet.toml --data /data/tiltbox "$@"
  within 600 level_is lockout 1 || return
  keep_edges_apart
}

# One emulated frame holds the loop up for seconds. A cabinet started after this draws nothing, and still takes coins.
without_display() {
  { sed '/^\[display\]/,/^$/d' /rig/cabinet.toml && printf '\n[display]\nkind = "none"\n'; } >/run/no-display.toml
  chmod 644 /run/no-display.toml
  mount --bind /run/no-display.toml /rig/cabinet.toml
}

# await PATTERN [COUNT [SECONDS]]  Waits until the service has printed that many such lines.
await() { within "${3:-400}" has_lines "${2:-1}" "$1" "$EVENTS"; }

# threads NAME  The cabinet's.
threads() { grep -lx "$1" /proc/"$PID"/task/*/comm | cut -d/ -f5; }

# Frames would take all of an emulated CPU, and the sensor's FIFO lasts only 170 ms.
draw_last() {
  local thread
  for thread in $(threads accelerometer); do chrt -fp 10 "$thread"; done
  for thread in $(threads java); do set_nice "$thread" 10; done
}

has_stopped() { ! systemctl -q is-active cabinet && [ ! -e "/proc/$PID" ]; }
