# shellcheck shell=bash disable=SC2034
# The books' partition under systemd: upgrades from the release; then missing, late, unmountable and sound.

SCREEN=320x240
BOOT_TO=multi-user.target
BOOT_LIMIT_SECONDS=3600
RELEASE=0921a7f

build_release() {
  mkdir -p "$CACHE/release-$RELEASE" "$SCRATCH/release"
  git -C "$ROOT" archive $RELEASE | tar -x -C "$SCRATCH/release"
  cp "$("$SCRATCH/release/tools/package" arm64)" "$CACHE/release-$RELEASE/tiltbox.deb"
}

# untrained PACKAGE NAME  Making the AOT cache four times would take longer than all the rest.
untrained() {
  dpkg-deb -R "$1" "$SCRATCH/$2"
  echo '#!/bin/sh' >"$SCRATCH/$2/usr/lib/tiltbox/train"
  dpkg-deb --root-owner-group -Znone --build "$SCRATCH/$2" "$PAYLOAD/$2.deb" >/dev/null
}

before() {
  once "$CACHE/release-$RELEASE" build_release
  untrained "$CACHE/release-$RELEASE/tiltbox.deb" released
  untrained "$("$ROOT/tools/package" arm64)" present
  cp --sparse=always "$IMAGE/root.img" "$SCRATCH/root.img"
  # With no checksums, one byte of the superblock can be changed alone.
  mke2fs -q -t ext4 -O ^metadata_csum -L tiltbox "$SCRATCH/books.img" 128M >/dev/null
  QEMU_OPTIONS=(-drive "if=virtio,format=raw,file=$SCRATCH/books.img")
}

root_disk() { echo "file=$SCRATCH/root.img"; }

# Everything below runs in the guest, where tiltbox is the installed command.
set_up() {
  unset -f tiltbox
  export TILTBOX_JAVA_OPTIONS=-XX:TieredStopAtLevel=1
  EVENTS=/data/out/events.jsonl
  touch $EVENTS
  plug_display
}

BOOKS=/var/lib/tiltbox
DISK=/dev/vdd
CAUSE="the partition LABEL=tiltbox is not mounted on $BOOKS"

# Each is a byte of ext4's superblock: its mark, without which there is no label, and features that no kernel knows.
poke() {
  printf '%b' "$2" | dd of=$DISK bs=1 seek=$((1024 + $1)) conv=notrunc,fsync status=none
  udevadm trigger --settle $DISK
}
hide_partition() { poke 56 '\x00'; }
show_partition() { poke 56 '\x53'; }
spoil_partition() { poke 99 '\x40'; }
mend_partition() { poke 99 '\x00'; }

coins_stored() { count "$(event coin)" "$EVENTS"; }
takes_a_coin() {
  local stored
  await_cabinet || return
  stored=$(coins_stored)
  press coin1 0.05
  await "$(event coin)" $((stored + 1))
}

# upgrade HOW
upgrade() {
  dpkg -i /rig/released.deb &>>/data/out/install.log
  udevadm trigger --settle -s gpio -s i2c-dev # as a boot would
  systemctl start tiltbox
  check "the release takes a coin $1" takes_a_coin
  dpkg -i /rig/present.deb &>>/data/out/install.log
  check 'and so does its upgrade' takes_a_coin
  check_equal 'credits and cash' "$(credits_and_cash)" '2 50'
  systemctl stop tiltbox
}

upgrades() {
  be_patient /etc 900 rig
  # The rig waits longer for a device than Debian does, and would itself mount everything in fstab.
  mkdir -p /etc/systemd/system/{'dev-disk-by\x2dlabel-tiltbox.device.d',rig.service.d}
  printf '[Unit]\nJobRunningTimeoutSec=90\n' >'/etc/systemd/system/dev-disk-by\x2dlabel-tiltbox.device.d/rig.conf'
  printf '[Unit]\nRequiresMountsFor=/rig /data\n[Service]\nExecStartPre=\n' >/etc/systemd/system/rig.service.d/rig.conf
  upgrade 'with no partition'
  # As the builder's guide has it. The first books stay on the root, hidden.
  echo "LABEL=tiltbox $BOOKS ext4 noatime,nofail,errors=remount-ro 0 2" >>/etc/fstab
  systemctl daemon-reload
  mount $BOOKS
  upgrade 'on a partition'
  systemctl -q enable tiltbox
  umount $BOOKS
  cksum $BOOKS/books.* >/data/hidden
  hide_partition
}

holds_lockout() { gpioinfo | grep -q 'tiltbox lockout'; }
logged() { journalctl -b -q --no-pager | grep -q "$1"; }

out_of_order() {
  check "the cabinet starts, and says that $CAUSE" await "$(event fault).*$CAUSE" 1 900
  PID=$(property MainPID)
  within 400 holds_lockout && await_frames 3
  check_equal 'having drawn and taken its lines, its lockout is' "$? $(level lockout)" '0 0'
}

# refuses ARGUMENT...
refuses() {
  local said
  said=$(tiltbox "$@" 2>&1)
  check_equal "tiltbox $*" "$? $said" "3 tiltbox: $BOOKS: $CAUSE"
}

# recovers CREDITS_AND_CASH
recovers() {
  local waiting=$PID
  check 'the cabinet then takes a coin, with no help' takes_a_coin
  check_equal 'and no restart' "$PID" "$waiting"
  check_equal 'credits and cash' "$(credits_and_cash)" "$1"
}

missing_then_late() {
  out_of_order
  screenshot missing
  refuses books collect
  check 'systemd gives up on the device' within 300 logged 'Timed out waiting for device.*tiltbox'
  # One that slips past the lockout.
  keep_edges_apart
  press coin1 0.05
  check_equal 'the old books on the root are untouched' "$(cksum $BOOKS/books.* | cmp - /data/hidden 2>&1)" ''
  show_partition
  check 'once the partition comes, that coin is credited' await "$(event coin)"
  recovers '4 100'

  systemctl stop tiltbox
  chown -R root: $BOOKS # as on another card, whose users have other numbers
  umount $BOOKS
  find $BOOKS -mindepth 1 -delete
  spoil_partition
  # What overlayroot makes of the root, where it matters here.
  mkdir -p /data/{upper,work}
  echo 'overlayroot /var/lib overlay lowerdir=/var/lib,upperdir=/data/upper,workdir=/data/work,x-systemd.requires=/data 0 0' >>/etc/fstab
}

unmountable() {
  out_of_order
  check 'the mount has failed' logged "Failed to mount.*$BOOKS"
  refuses settings set tilt.warnings 1
  check_equal 'books begun on the root' "$(find $BOOKS -name 'books*' | wc -l)" 0
  mend_partition
  recovers '5 125'
  systemctl start tiltbox-league 2>/dev/null
  check 'a league will not begin in memory' within 60 logged 'tiltbox-league is in memory'
  systemctl stop tiltbox-league
  sed -i /^overlayroot/d /etc/fstab
}

sound() {
  check 'with its partition at power-on, the cabinet takes a coin' takes_a_coin
  check_equal 'and has had faults about it' "$(count "$CAUSE" "$EVENTS")" 0
  systemctl stop tiltbox

  echo '/dev/vdc /var/lib/tiltbox-league ext4 nofail,nonsense 0 0' >>/etc/fstab
  systemctl daemon-reload
  systemctl start tiltbox-league
  check 'a league without its partition says so' within 600 logged 'is not mounted on /var/lib/tiltbox-league'
  check_equal 'and leaves on the root' "$(ls -A /var/lib/tiltbox-league)" ''
  mkdir /data/league
  sed -i '$c /data/league /var/lib/tiltbox-league none bind,nofail 0 0' /etc/fstab
  systemctl daemon-reload
  check 'it serves its page once the partition mounts' within 600 league_answers
  check 'from there' test -s /data/league/league.db
}

guest() {
  case $BOOT in
    1) upgrades ;;
    2) missing_then_late ;;
    3) unmountable ;;
    4) sound ;;
  esac
  if ((BOOT < 4)); then next_boot systemctl start reboot.target; else keep_log; fi
}

after() {
  # A blank screen compresses to under 1 kB.
  check_between 'bytes in the picture of the cause' "$(stat -c %s "$OUT/missing.png")" 4000 1000000
}
