# shellcheck shell=bash disable=SC2034
# From the card's image: files from a stick, bad bundles, an update that falls back, one that is kept, and going back.

SCREEN=320x240
BOOT_LIMIT_SECONDS=3600

# small_bundle NAME KEYS COMPATIBLE
small_bundle() {
  mkdir "$SCRATCH/$1"
  head -c 200000 /dev/urandom >"$SCRATCH/$1/system.img"
  printf '%s\n' '[update]' "compatible=$3" "version=$1" '[bundle]' format=verity '[image.system]' filename=system.img \
    >"$SCRATCH/$1/manifest.raucm"
  rauc bundle --cert="$2/certificate.pem" --key="$2/key.pem" "$SCRATCH/$1" "$PAYLOAD/$1.raucb" &>/dev/null
}

bad_bundles() {
  openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=Stranger -keyout "$SCRATCH/key.pem" -out "$SCRATCH/certificate.pem" 2>/dev/null
  small_bundle stranger "$SCRATCH" tiltbox-pi
  small_bundle toaster "$CARDS/keys" toaster
  small_bundle damaged "$CARDS/keys" tiltbox-pi
  head -c 100000 "$PAYLOAD/damaged.raucb" >"$PAYLOAD/short.raucb"
  echo 'a flipped bit' | dd of="$PAYLOAD/damaged.raucb" bs=1 seek=100000 conv=notrunc status=none
  mksquashfs "$SCRATCH/damaged" "$PAYLOAD/unsigned.raucb" -quiet -no-progress
}

before() {
  # shellcheck source=tools/rig.d/firmware.sh
  . "$RIG/firmware.sh"
  # This release changes the books as it starts, as a migration does, and may open no GPIO chip but the header's.
  printf '%s\n' '[Service]' 'ExecStartPre=/bin/touch /var/lib/tiltbox/migrated' DeviceAllow= 'DeviceAllow=/dev/gpiochip1 rw' |
    install -Dm644 /dev/stdin "$SCRATCH/broken/etc/systemd/system/tiltbox.service.d/broken.conf"
  release 1
  release 2 --update-only
  release broken --update-only --add "$SCRATCH/broken"
  bad_bundles
  flash "$CARDS/tiltbox-1.img"

  # As a Windows laptop saves them.
  mkdir "$SCRATCH/stick"
  printf '%s\n' '[chips.panel]' 'label = "rig-panel"' | cat "$PAYLOAD/cabinet.toml" - |
    sed 's/^kind = "kms"/kind = "none"/; /^\[accelerometer\]/,/^$/d; s/^flip_left .*/flip_left = { chip = "panel", gpio = 0 }/; s/$/\r/' \
      >"$SCRATCH/Cabinet.toml.txt"
  ssh-keygen -qt ed25519 -N '' -f "$SCRATCH/id_ed25519"
  printf %s '{\rtf1 password = open sesame}' >"$SCRATCH/wifi.rtf"
  mcopy -i "$(on_card 1)" "$SCRATCH"/{Cabinet.toml.txt,id_ed25519{,.pub},wifi.rtf} ::
  printf '\xef\xbb\xbfName = The Pier\r\n\r\npassword=open \\ sesame\r\nCOUNTRY: gb\r\n' >"$SCRATCH/stick/WiFi.txt"
  ssh-keygen -qt ed25519 -N '' -f "$PAYLOAD/key"
  ssh-keygen -ef "$PAYLOAD/key" >"$SCRATCH/stick/putty.pub"
  plug_stick "$SCRATCH"/stick/* "$SCRATCH/id_ed25519.pub" "$CARDS/tiltbox-2.raucb" "$PAYLOAD/stranger.raucb"
  plug_disk "$CARDS/tiltbox-broken.raucb"
}

set_up() {
  # shellcheck source=tools/rig.d/guest/card.sh
  . /rig/card.sh
  follow_log
}

sticks_let_go() { journalctl -b -o cat -g 'tiltbox-rights@.*Deactivated' | wc -l; }
has_let_go() { (($(sticks_let_go) > $1)); }

# on_stick COMMAND...  The menu's tasks have no event, but each has the stick mounted and let go.
on_stick() {
  local before
  before=$(sticks_let_go)
  "$@"
  within 900 has_let_go "$before"
  nap 5
}

# update_from_menu [down]  The stick lists tiltbox-2 and then stranger.
update_from_menu() {
  open_system_page
  on_stick buttons down a
  buttons "$@" a right a
}

# refused NAME WORDS
refused() {
  patiently /usr/lib/tiltbox/image/card install "/rig/$1.raucb" >/dev/null
  within 300 phase_is refused
  check "the $1 bundle is refused: $(state cause)" grep -q "$2" <(state cause)
}

# refused_wifi WORDS TEXT
refused_wifi() {
  mkdir -p /run/files
  printf %b "$2" >/run/files/wifi.txt
  check 'a bad Wi-Fi file is refused' grep "$1" <(patiently /usr/lib/tiltbox/image/card take /run/files)
}

bad_updates() {
  await_kept 1
  cp /etc/machine-id /data/machine-id
  pay
  play
  skip_walk_through
  open_system_page
  on_stick buttons down down a right a
  leave_menu
  refused_wifi 'number 2' 'name = Pier\npasword = open sesame\ncountry = GB'
  refused_wifi UTF-8 '\xff\xfen\0a\0m\0e\0'
  refused_wifi 'ISO code' 'name = Pier\ncountry = UK'
  refused_wifi 'over 64 KiB' "name = Pier\ncountry = GB$(printf '%65536s' '')"
  head -c 65537 /dev/zero >/run/files/extra-config.txt
  check 'and so are long settings' grep 'extra-config.txt is over 64 KiB' <(patiently /usr/lib/tiltbox/image/card take /run/files)
  check "the stick's Wi-Fi password is on the card" grep -qxF 'psk=open \\ sesame' "$CARD/network/wifi.nmconnection"
  patiently within 300 systemctl -q is-active ssh
  install -m 600 /rig/key /run/key
  check_equal 'keys taken' "$(ssh-keygen -lf "$CARD/ssh/authorized_keys" | wc -l)" 2
  check_equal "the one in PuTTY's form opens SSH" "$(ssh -qi /run/key -o StrictHostKeyChecking=no -o BatchMode=yes 127.0.0.1 whoami)" root
  update_from_menu down
  check "a stranger's signature is refused, and the cabinet says so" await "$(event fault).*not signed with this cabinet"
  leave_menu
  refused unsigned 'no signed update'
  refused toaster 'another kind of machine'
  refused short 'cut short'
  refused damaged 'is damaged'
  check 'none of which has touched the idle system' test -e "$CARD/good-B"
  mount -r -m /dev/vdd /run/disk
  patiently /usr/lib/tiltbox/image/card install /run/disk/tiltbox-broken.raucb >/dev/null
  check 'a broken release is installed' patiently within 1500 phase_is ready
}

broken_trial() {
  check_equal 'on trial is the release' "$(on_trial && state running)" broken
  check 'which changes its books' within 300 test -e /var/lib/tiltbox/migrated
  pay_on_trial
}

good_update() {
  check 'the old release is back, and lets coins in' await_cabinet
  check_equal 'it is' "$(state running)" 1
  check "and says why: $(state cause)" await "$(event fault).*Release broken failed.*device did not work"
  check 'its books were never changed' test ! -e /var/lib/tiltbox/migrated
  check 'and it credits the coin that fell on trial' await "$(event coin)"
  update_from_menu
  check 'the menu takes a good release from the stick' within 900 phase_is installing
  leave_menu
  play check 'while that is being installed' phase_is installing
  check 'until it is ready' patiently within 1500 phase_is ready
}

go_back() {
  await_kept 2
  pay
  play
  open_system_page
  buttons down down down a right a
  check 'the menu stages the earlier release' patiently within 900 phase_is ready
  leave_menu
}

# The self-test is the last of the tests, and the report the last of its lines.
save_report() {
  open_menu
  buttons down down down a up a
  within 300 compgen -G '/var/lib/tiltbox/self-test*' >/dev/null
  on_stick buttons up a
  leave_menu
}

gone_back() {
  await_kept 1
  check 'the identity has lasted' cmp -s /etc/machine-id /data/machine-id
  save_report
  patiently tiltbox report /data/out/report.zip
  systemctl stop tiltbox
}

guest() {
  add_chip panel rig-panel 16
  udevadm settle
  power_on
  case $BOOT in
    1) wait_for_cut ;; # it takes the laptop's file, and restarts
    2) bad_updates ;;
    3) broken_trial && sync && wait_for_cut ;;
    4) good_update ;;
    5) go_back ;;
    *) gone_back; return ;;
  esac
  await_switch
}

after() {
  local report words
  check "the books' file system is sound" take_books
  check 'the books are whole' tiltbox books check --data "$OUT/books"
  check_equal 'coins in the books, across every change' "$(tiltbox books ledger --data "$OUT/books" | grep -c ',coin,coin1,25,')" 3
  check_equal 'copies of the Wi-Fi password on the stick' "$(head -c 16M "$SCRATCH/stick.img" | grep -ac 'open . sesame')" 0
  check_equal "copies of the laptop's password and private key on the card" "$(head -c 72M "$CARD" | grep -acE 'sesame|BEGIN OPENSSH')" 0
  card_file 1 status.txt | tee "$OUT/status.txt"
  for words in 'release was kept' 'wifi.rtf is not plain' 'id_ed25519 is a private key' 'join The Pier' 'ssh root@tiltbox-'; do
    check "a laptop can read: $words" grep -q "$words" "$OUT/status.txt"
  done
  mcopy -i "$SCRATCH/stick.img" '::*.zip' "$OUT/menu-report.zip" || true
  for report in report menu-report; do
    check "the $report has the service's log" grep -q 'Started tiltbox.service' <(unzip -p "$OUT/$report.zip" log.txt)
  done
}
