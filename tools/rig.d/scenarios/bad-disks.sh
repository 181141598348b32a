# shellcheck shell=bash disable=SC2034
# Books on tmpfs, on a disk that fills up and on one that turns read-only, and a cabinet left idle.

before() { sed -i '/^\[accelerometer\]/,$d' "$PAYLOAD/cabinet.toml"; }

# Its output goes to memory, since the disk is about to fail.
cabinet() {
  EVENTS=/run/events ERRORS=/run/errors
  start_service tiltbox.cli.Main run --config /rig/cabinet.toml --data "$1"
}

sectors_written() { mawk '{ print $7 }' /sys/block/vdc/stat; }

forgetful_disk() {
  cabinet /dev/shm/books
  check 'on tmpfs it says why coins are refused' await 'reboot empties (tmpfs)' 1 300
  nap 3
  check 'and the lockout stays closed' level_is lockout 0
  systemctl stop cabinet
}

idle() {
  local before
  nap 10
  sync
  before=$(sectors_written)
  nap 40
  sync
  check_equal 'sectors written in 40 idle seconds' $(($(sectors_written) - before)) 0
}

full_disk() {
  cat /dev/zero >/data/filler 2>/dev/null
  check 'a full disk is a fault' await 'disk is full'
  check 'which closes the lockout' within 10 level_is lockout 0
  pulses coin1 3 0.04 0.2
  nap 3
  check_equal 'coins shown, with three more that cannot be stored' "$(count '"event":"coin"' "$EVENTS")" 1
  rm /data/filler
  check 'they are credited when there is room' await '"event":"coin"' 4
  check 'and the lockout opens' within 20 level_is lockout 1
}

guest() {
  without_display
  if ((BOOT == 2)); then
    check_equal 'cash in the books afterwards' \
      "$("${JAVA[@]}" tiltbox.cli.Main audits --json --data /data/tiltbox | grep -o '"cash":[0-9]*')" '"cash":100'
    return
  fi
  forgetful_disk
  cabinet /data/tiltbox
  check 'on a real disk the lockout opens' within 300 level_is lockout 1
  keep_edges_apart
  press coin1 0.04
  check 'a coin is credited' await '"event":"coin"'
  idle
  full_disk
  nap 3
  echo u >/proc/sysrq-trigger # as the kernel does to a failing card
  check 'a read-only disk is a fault' await 'read-only'
  check 'which closes the lockout' within 10 level_is lockout 0
  cut_power
}
