# shellcheck shell=bash disable=SC2153
# The GPIO and I2C drivers on the real kernel, unprivileged: timestamps, queues, outputs, faults and their retries.

before() {
  "$JAVA_HOME/bin/javac" -d "$PAYLOAD/classes" -cp "$PAYLOAD/lib/*" \
    "$ROOT/cabinet-app/main/src/test/java/tiltbox/runtime/HardwareProbe.java"
  # A normally closed slam switch, and a lockout that is energised by a low.
  sed -i -e 's/^slam = \([0-9]*\)/slam = { gpio = \1, active = "high" }/' \
    -e 's/^lockout = \([0-9]*\)/lockout = { gpio = \1, active = "low" }/' "$PAYLOAD/cabinet.toml"
}

start_probe() {
  start_service tiltbox.runtime.HardwareProbe /rig/cabinet.toml
  await '^ready' 1 200
  keep_edges_apart
}

last_width() { grep "^$1 " "$EVENTS" | tail -2 | mawk '{ width = $3 - width } END { print width }'; }

# Sets what the probe has counted since it was last asked.
report() {
  local seen
  seen=$(count ^report "$EVENTS")
  press test 0.02
  await ^report $((seen + 1))
  read -r _ DRAINS DRAIN_BYTES SAMPLES SENSOR_BYTES MOST_RIGHT < <(grep ^report "$EVENTS" | tail -1)
}

power_on() {
  gpioset -c "$CHIP" -C intruder "${LINE[coin2]}=1" &
  local intruder=$!
  start_probe
  check 'a contact closed at power-on is reported at time 0' await '^slam close 0$'
  check_equal 'no other is' "$(count ' close ' "$EVENTS")" 1
  check_equal 'every output starts off (meter, active-low lockout, lamp, knocker)' "$(outputs)" 0100
  check 'a busy line is a fault that names its holder' await 'GPIO17 (coin2) is in use by "intruder"'
  kill $intruder
  check 'and is taken when it comes free' await 'subject=coin2, message=,'
}

stalled() {
  kill -STOP "$PID"
  nap 0.3
  press left 0.03
  local shortest=$SHORTEST longest=$LONGEST
  close_switch up; close_switch down; open_switch down; open_switch up
  pulses flip_left 100 0.001 0.001
  pulses flip_right 600 0.001 0.001
  kill -CONT "$PID"
  await '^flip_right' 1024
  check_between 'with the JVM stopped, a pulse keeps its microseconds' "$(last_width left)" "$shortest" "$longest"
  check_equal 'edges keep their order across lines' "$(grep -Eo '^(up|down) [a-z]+' "$EVENTS" | paste -sd,)" \
    'up close,down close,down open,up open'
  check_equal 'of 200 edges, there arrive' "$(count ^flip_left "$EVENTS")" 200
  check_equal 'of 1200, the queue holds' "$(count ^flip_right "$EVENTS")" 1024
  check 'and the rest are reported lost' await '(flip_right).*lost 176 edges'
}

accelerometer() {
  check 'the accelerometer is found' await SensorFound
  report
  waveform <<<$'0 0 0 0\n50 500 0 0\n1500 500 0 0\n1550 0 0 0'
  nap 3
  report
  check_between '0.5 g on an offset of 0.03, in mm/s2' "$MOST_RIGHT" 5150 5350
  check "a read has a repeated start: $(sensor last_read)" grep -Eq '^W1 R[0-9]+$' <<<"$(sensor last_read)"
  pulses right 100 0.02 0.02
  report
  pulses right 100 0.02 0.02
  report
  check_equal "bytes allocated by $DRAINS drains with 200 edges" "$DRAIN_BYTES" 0
  check_equal "bytes allocated in reading $SAMPLES samples" "$SENSOR_BYTES" 0
  sensor silent 1
  check 'a silent chip is a fault' await 'kind=SENSOR.*message=[^,]'
  sensor silent 0
  check 'that ends when it answers' await 'kind=SENSOR.*message=,'
}

coils() {
  watch_outputs
  press a 0.02
  nap 3
  check_between 'a pulse of 100 ms, with its caller stalled for 2000' "$(high_times meter)" 100 500
  close_switch start
  press b 0.02
  check 'the lockout, lamp and knocker come on' within 20 outputs_are 0011
  kill -TERM "$PID"
  within 30 has_stopped
  check_equal 'after SIGTERM all are off' "$(outputs)" 0100
}

killed() {
  start_probe
  press b 0.02
  within 20 outputs_are 0101
  kill -KILL "$PID"
  within 30 has_stopped
  check_equal 'SIGKILL leaves the knocker on, as on a Pi' "$(outputs)" 0101
  start_probe
  check_equal 'and the next start turns it off' "$(outputs)" 0100
}

unplugged() {
  local was=$CHIP
  press b 0.02
  within 20 outputs_are 0101
  remove_gpio
  check 'a chip that vanishes is a fault' await 'subject=chip, message=No Raspberry Pi'
  add_chip usurper gpio-brcmstb 4
  fit_gpio
  check "it is found again by its label, as $CHIP and not $was" await 'subject=chip, message=,'
  press coin1 0.05
  check 'and its edges arrive' await '^coin1 open'
  check_equal 'and its outputs are as they were' "$(outputs)" 0101
}

guest() {
  power_on
  stalled
  accelerometer
  coils
  killed
  unplugged
  check_equal 'stack traces' "$(count '^\sat ' "$ERRORS")" 0
}
