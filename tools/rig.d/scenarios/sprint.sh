# shellcheck shell=bash
# A sprint on bouncing contacts, with the JVM stopped for 200 ms at a time, takes as long as the same taps made cleanly.

# chatter SIDE AWAY BACK  After a contact's first edge: flips it back and forth for 5 ms.
chatter() {
  local until=$((NOW + 5000))
  while ((NOW < until)); do
    "$2" "$1"
    "$3" "$1"
    now
  done
}

# Notes, by the shell's own clock, the microseconds between which the tap began.
tap() {
  local before
  now; before=$NOW
  close_switch "$1"
  now
  TAPS+=("$before $NOW")
  chatter "$1" open_switch close_switch
  nap 0.025
  open_switch "$1"
  now
  chatter "$1" close_switch open_switch
  nap 0.04
}

# Waggles until after the line, with a stall every 40 taps. It waits for the gun: a busy host stretches some bounces past
# the debouncer's hold-off, and one of those that straddled the gun would be a first tap.
guest() {
  local sides=(left right) i stalled=0
  TAPS=()
  without_display # drawing would take the emulated CPU from the shell that times the bounces
  start_service tiltbox.cli.Main run --config /rig/cabinet.toml --data /data/tiltbox \
    --set games.enabled=sprint --set sprint.races=1 --record /data/out/bouncing.trace
  check 'the cabinet takes coins' within 300 level_is lockout 1
  keep_edges_apart
  press coin1 0.05
  check 'the coin is stored' await '"event":"coin"'
  press start 0.05
  check 'the gun goes' await '"event":"go"'
  for ((i = 0; i < 160; i++)); do
    if ((i % 40 == 20)); then
      kill -STOP "$PID"
      now; stalled=$NOW
    fi
    tap "${sides[i % 2]}"
    if ((stalled && NOW - stalled >= 200000)); then
      kill -CONT "$PID"
      stalled=0
    fi
  done
  printf '%s\n' "${TAPS[@]}" >/data/out/taps
  check 'the runner finishes' await '"event":"finish"'
  kill -TERM "$PID"
  within 60 has_stopped
}

# finish FIELD FILE
finish() { sed -n "/\"event\":\"finish\"/s/.*\"$1\":\([0-9.]*\).*/\1/p" "$2"; }

# An emulated shell cannot tap twice alike, so the clean race is made of this one's first edges and played on the host.
after() {
  cd "$OUT" || return
  mawk '$2 != "left" && $2 != "right" { print; next }
    $3 == "close" && $2 != last { if (last) print $1, last, "open"; print; last = $2 }' bouncing.trace >clean.trace
  tiltbox play clean.trace >clean.jsonl

  check_between 'edges that reached the cabinet' "$(count '^[0-9.]* *\(left\|right\) ' bouncing.trace)" 900 100000
  check_equal 'taps among them' "$(count '\(left\|right\) close' clean.trace)" 160
  # One offset between the two clocks must put every tap inside the shell's own bracket, stalled or not.
  check_between 'the worst error in the time of a tap, in ms' "$(grep '\(left\|right\) close' clean.trace | paste taps - | mawk '
    NR == 1 { origin = $1 }
    { least = ($1 - origin) / 1000 - $3; most = ($2 - origin) / 1000 - $3 }
    NR == 1 || least > floor { floor = least }
    NR == 1 || most < ceiling { ceiling = most }
    END { printf "%.3f", (floor > ceiling ? floor - ceiling : 0) }')" 0 1
  local clean
  clean=$(finish seconds clean.jsonl)
  check_between 'the clean race, in seconds' "$clean" 9.5 30
  check_between 'the bouncing and stalled race' "$(finish seconds events-1.jsonl)" \
    "$(mawk "BEGIN { print $clean - 1 / 120 }")" "$(mawk "BEGIN { print $clean + 1 / 120 }")"
  clean=$(finish taps clean.jsonl)
  check_between 'its taps' "$(finish taps events-1.jsonl)" "$clean" "$clean"
}
