# shellcheck shell=bash disable=SC2034
# A Pi with no GPU driver on a 4K television: the cabinet sets 1080p at 60 Hz, reports the fault, and takes a coin.
SCREEN=3840x2160

guest() {
  echo 'Raspberry Pi 4 Model B' >/run/model
  mount --bind /run/model /sys/firmware/devicetree/base/model
  within 60 test -e /dev/dri/card0
  check_equal "the television's own size" "$(head -n 1 /sys/class/drm/card0-*/modes)" 3840x2160
  check 'the cabinet accepts coins' start_cabinet
  check 'software rendering is a fault' await "$(event fault).*\"gpu\""
  press coin1 0.05
  check 'a coin is stored' await "$(event coin)"
  check 'it draws' await_frames 3
  check_equal 'the mode and its rate' "$(monitor_mode)" '1920x1080 60'
  screenshot television
}
