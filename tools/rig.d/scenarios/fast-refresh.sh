# shellcheck shell=bash disable=SC2034
# A monitor that also offers 120 Hz is opened at 60, changes mode when it is told to, and goes on showing frames.
KERNEL_OPTIONS+=(video=Virtual-1:640x480MR@120)

before() {
  "$JAVA_HOME/bin/javac" -d "$PAYLOAD/classes" -cp "$PAYLOAD/lib/*" \
    "$ROOT/cabinet-app/main/src/test/java/tiltbox/runtime/RefreshProbe.java"
}

guest() {
  within 60 test -e /dev/dri/card0
  start_service tiltbox.runtime.RefreshProbe /data/out/faster
  check 'it knows of a faster mode' await '^showing 60 Hz, and could show 120$'
  check_equal 'the mode at first' "$(monitor_mode)" '640x480 60'
  touch /data/out/faster
  check 'it changes' await '^showing 120 Hz, and could show 0$'
  check_equal 'the mode afterwards' "$(monitor_mode)" '640x480 120'
  check 'it still draws' await_frames 3
}
