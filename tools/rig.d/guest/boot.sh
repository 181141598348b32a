# shellcheck shell=bash disable=SC1091
# Runs as root at each boot of the guest: fits the simulated hardware, then plays the scenario.
. /rig/checks.sh
. /rig/wires.sh
. /rig/cabinet.sh
. /rig/package.sh

# A scenario that installs the package has a set_up of its own.
set_up() {
  systemd-sysusers /rig/sysusers.conf 2>/dev/null
  cp /rig/udev.rules /etc/udev/rules.d/60-tiltbox.rules
  systemctl start systemd-udevd
  install -d -o tiltbox -g tiltbox /data/tiltbox /data/out
  plug_display
}

. /rig/scenario.sh

# A misspelt helper must not pass for a check that was never made.
command_not_found_handle() { echo "FAIL there is no command called $1" >/dev/ttyAMA0; }

stty -echo
echo # ends the line on which systemd reset the terminal
set_up
modprobe -a configfs i2c-dev
for module in rig-irq-sim gpio-sim rig-mpu6050; do insmod /rig/$module.ko; done
mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config
fit_gpio
sync

guest

systemctl kill -s KILL cabinet 2>/dev/null
sync
echo '@rig end'
wait_for_cut # an exit could discard that line before the serial port has sent it
