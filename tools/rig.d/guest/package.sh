# shellcheck shell=bash disable=SC2034
# For scenarios that install the Debian package, and boot to multi-user.target from a root that remembers.

property() { systemctl show -P "$1" tiltbox; }
credits_and_cash() {
  local audits
  audits=$(tiltbox audits --json)
  echo "$(grep -o '"credits":[0-9]*' <<<"$audits" | head -1) $(grep -o '"cash":[0-9]*' <<<"$audits" | head -1)" | tr -dc '0-9 '
}

# All that the rig changes in the unit: an emulated start or frame can take minutes, and the events go to a file.
be_patient() {
  mkdir -p "$1/systemd/system/tiltbox.service.d"
  printf '%s\n' '[Service]' "WatchdogSec=$2" TimeoutSec=900 "StandardOutput=append:$EVENTS" StandardError=journal \
    "Environment=\"JDK_JAVA_OPTIONS=-XX:TieredStopAtLevel=1\"" >"$1/systemd/system/tiltbox.service.d/$3.conf"
}

await_cabinet() {
  within 900 systemctl -q is-active tiltbox && within 900 level_is lockout 1 || return
  PID=$(property MainPID)
  keep_edges_apart
  draw_last
}

keep_log() {
  journalctl -b --no-pager -o short-monotonic >"/data/out/journal-$BOOT.log"
  check_equal 'stack traces and complaints about the AOT cache' \
    "$(count 'tiltbox.*\(\sat [a-z.]*\.[A-Z]\|\[aot\)' "/data/out/journal-$BOOT.log")" 0
  [ ! -e "$EVENTS" ] || mv "$EVENTS" "/data/out/events-$BOOT.jsonl"
}

# next_boot COMMAND...  The host says so if the guest is still up at its time limit.
next_boot() {
  keep_log
  echo '@rig again'
  "$@" >/dev/null
  wait_for_cut
}

league_answers() {
  { echo -e 'GET / HTTP/1.0\r\n\r' >&7 && grep -q '^HTTP.* 200' <&7; } 7<>/dev/tcp/127.0.0.1/8640
} 2>/dev/null
