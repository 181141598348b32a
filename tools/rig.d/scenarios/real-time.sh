# shellcheck shell=bash disable=SC2034
# On two cores and under the cabinet's own unit, the loop and the timed devices run in real time, and coins are still stored.
CPUS=2

before() { cp "$ROOT/systemd/tiltbox.service" "$PAYLOAD/"; }

start_unit() {
  local unit=/run/systemd/system/tiltbox.service
  cp /rig/tiltbox.service $unit
  printf '%s\n' '[Unit]' DefaultDependencies=no '[Service]' ExecStart= ExecStopPost= WatchdogSec=0 ReadWritePaths=/data \
    "ExecStart=${JAVA[*]} tiltbox.cli.Main run --config /rig/cabinet.toml --data /data/tiltbox" \
    "StandardOutput=truncate:$EVENTS" "StandardError=append:$ERRORS" | install -D /dev/stdin $unit.d/rig.conf
  systemctl daemon-reload
  systemctl start tiltbox || return
  PID=$(systemctl show -P MainPID tiltbox)
  within 600 level_is lockout 1 && keep_edges_apart
}

# priorities NAME  Of the cabinet's threads of that name. An ordinary one has 0.
priorities() {
  local thread
  for thread in $(threads "$1"); do chrt -p "$thread" | sed -n 's/.*priority: //p'; done | sort -un | paste -sd,
}

guest() {
  without_display
  check 'the cabinet accepts coins' start_unit
  pulses coin1 4 0.05 0.2
  check 'four are stored' await "$(event coin)" 4
  check_equal 'the priorities of the launcher and the loop' "$(priorities java)" 0,5
  check_equal "the sensor's" "$(priorities accelerometer)" 10
  check_equal "the coils' timer's" "$(priorities gpio-pulses)" 10
  check_equal "the store's" "$(priorities store)" 0
  systemctl stop tiltbox
  check_equal 'it stops with' "$(systemctl show -P Result tiltbox)" success
}
