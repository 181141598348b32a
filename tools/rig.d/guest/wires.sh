# shellcheck shell=bash
# The guest's hands and eyes: switches, outputs, the accelerometer, the screen and the mains. Starting a process takes
# tens of milliseconds under emulation, so whatever is timed uses only the shell's built-ins.

mkfifo /run/never
exec 9<>/run/never
nap() { read -rt "$1" -u 9 || true; }

# Sets NOW, in microseconds.
now() { NOW=${EPOCHREALTIME/./}; }

# within SECONDS COMMAND...  Repeats the command until it succeeds.
within() {
  local began=$SECONDS
  until "${@:2}"; do
    ((SECONDS < began + $1)) || return 1
    if ((SECONDS < began + 3)); then nap 0.2; else nap 1; fi # asking takes the CPU from whatever is awaited
  done
}

# Each switch's and output's line, by its name in the configuration.
declare -A LINE
while read -r entry; do
  if [[ $entry =~ ^\[ ]]; then
    heading=$entry
  elif [[ $heading =~ puts\] && $entry =~ ^([a-z0-9_]+)\ =\ (\{\ gpio\ =\ )?([0-9]+) ]]; then
    LINE[${BASH_REMATCH[1]}]=${BASH_REMATCH[3]}
  fi
done </rig/cabinet.toml

CHIPS=/sys/kernel/config/gpio-sim

# add_chip NAME LABEL LINES
add_chip() {
  mkdir -p "$CHIPS/$1/bank0"
  echo "$2" >"$CHIPS/$1/bank0/label"
  echo "$3" >"$CHIPS/$1/bank0/num_lines"
  echo 1 >"$CHIPS/$1/live"
}

# The header's chip has a Pi 4's label. It is never the first chip, so only its label can find it.
fit_gpio() {
  add_chip header pinctrl-bcm2711 58
  CHIP=$(<$CHIPS/header/bank0/chip_name)
  PINS=/sys/devices/platform/$(<$CHIPS/header/dev_name)/$CHIP/sim_gpio
  udevadm settle
}

remove_gpio() { echo 0 >$CHIPS/header/live; }

# close_switch NAME  Closes it to ground.
close_switch() { echo pull-down >"$PINS${LINE[$1]}/pull"; }
open_switch() { echo pull-up >"$PINS${LINE[$1]}/pull"; }

# press NAME SECONDS  The true width lies between SHORTEST and LONGEST microseconds.
press() {
  local before closed opening
  now; before=$NOW
  close_switch "$1"
  now; closed=$NOW
  nap "$2"
  now; opening=$NOW
  open_switch "$1"
  now
  # shellcheck disable=SC2034
  SHORTEST=$((opening - closed)) LONGEST=$((NOW - before))
}

# pulses NAME COUNT SECONDS_CLOSED SECONDS_OPEN
pulses() {
  local i
  for ((i = 0; i < $2; i++)); do
    press "$1" "$3"
    nap "$4"
  done
}

# set_nice THREAD VALUE
set_nice() { perl -e "setpriority(0, $1, $2)"; }

# The kernel reads an edge's direction in the line's interrupt thread, and merges those that come before it has run. An
# emulated CPU can stall for milliseconds, so we share a CPU with those real-time threads, which then run first.
keep_edges_apart() {
  local thread
  for thread in $(pgrep '^irq/.*tiltbox') $$; do taskset -pc 0 "$thread"; done >/dev/null
  set_nice $$ -10
}

# level NAME  Prints 1 or 0.
level() { echo "$(<"$PINS${LINE[$1]}/value")"; }
level_is() { [ "$(<"$PINS${LINE[$1]}/value")" = "$2" ]; }

# Prints the levels of the meter, the lockout, the start lamp and the knocker, such as 0100.
outputs() { echo "$(level meter)$(level lockout)$(level start_lamp)$(level knocker)"; }
outputs_are() { [ "$(outputs)" = "$1" ]; }

TRACING=/sys/kernel/tracing

# From now on the kernel notes the time at which any output is set.
watch_outputs() {
  mountpoint -q $TRACING || mount -t tracefs none $TRACING
  echo 'get == 0' >$TRACING/events/gpio/gpio_value/filter
  echo 1 >$TRACING/events/gpio/gpio_value/enable
}

# high_times NAME  Prints the milliseconds for which the output was high, a line each time.
high_times() {
  local first
  first=$(grep -lx pinctrl-bcm2711 /sys/class/gpio/gpiochip*/label)
  first=$(<"${first%label}base")
  mawk -v gpio=$((first + LINE[$1])) '/ gpio_value: / && $(NF - 2) == gpio {
    if ($NF == 1 && !since) since = $(NF - 4) + 0
    if ($NF == 0 && since) { printf "%.1f\n", 1000 * ($(NF - 4) - since); since = 0 }
  }' $TRACING/trace
}

# sensor NAME [VALUE]  Reads or sets one of the accelerometer's parameters, which kmod/rig-mpu6050.c lists.
sensor() {
  local file=/sys/module/rig_mpu6050/parameters/$1
  if (($# > 1)); then echo "$2" >"$file"; else echo "$(<"$file")"; fi
}

# Plays the lines "milliseconds x y z" of standard input, in thousandths of a g, on top of the reading at rest.
waveform() { cat >/dev/rig-waveform; }

# shoves COUNT GAP  Standard shoves to the right, so many milliseconds apart, as one waveform.
# Each is 3.5 m/s2 for 45 ms, then the floor's friction until the cabinet stops.
shoves() {
  mawk -v count="$1" -v gap="$2" 'BEGIN {
    for (t = 0; t < count * gap; t += gap)
      printf "%d 0 0 0\n%d 356 0 0\n%d 356 0 0\n%d -550 0 0\n%d -550 0 0\n%d 0 0 0\n", t, t + 1, t + 45, t + 46, t + 74, t + 75
  }' | waveform
}

plug_display() { modprobe virtio-gpu; }

# type_keys KEYS  Such as ctrl-alt-f2, if the scenario has fitted a keyboard.
type_keys() {
  echo "@rig keys $1"
  read -r </dev/ttyAMA0
}

# screenshot NAME  The host saves what the monitor shows as NAME.png.
screenshot() {
  echo "@rig screenshot $1"
  read -r </dev/ttyAMA0
}

# await_frames COUNT  Waits until that many more pictures have reached the monitor (virtio's command 0x104).
await_frames() {
  local frames=$TRACING/instances/frames
  mountpoint -q $TRACING || mount -t tracefs none $TRACING
  mkdir -p $frames
  echo 'type == 0x104' >$frames/events/virtio_gpu/virtio_gpu_cmd_queue/filter
  echo 1 >$frames/events/virtio_gpu/virtio_gpu_cmd_queue/enable
  : >$frames/trace
  within 200 has_lines "$1" cmd_queue: $frames/trace
}

# cut_power_in SECONDS  Returns at once, so that the scenario can be busy when the power goes. The guest then boots
# again, with BOOT one higher and only what had reached the data disk.
cut_power_in() { echo "@rig cut $1"; }

cut_power() {
  cut_power_in 0
  wait_for_cut
}

wait_for_cut() { while :; do nap 60; done; }

# The mode that the kernel is sending.
monitor_mode() {
  mountpoint -q /sys/kernel/debug || mount -t debugfs none /sys/kernel/debug
  sed -n 's/^\s*mode: "\([0-9x]\+\)": \([0-9]\+\) .*/\1 \2/p' /sys/kernel/debug/dri/0/state
}
