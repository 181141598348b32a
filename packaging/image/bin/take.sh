# shellcheck shell=bash disable=SC2015,SC2153
# Takes the builder's files from the card's first partition or from a stick. Needs card.sh, change.sh and network.sh.

WIFI_FILES=(wifi wifi.rtf wifi.txt.rtf)
KEY_FILES=(authorized_keys '*.pub')
WIPING=secret.wiping

# find_files FOLDER PATTERN...  Sets FILES. In any letter case, and with the ".txt" that a desktop adds unasked.
# The first process calls it too, before there is a /dev/fd.
find_files() {
  local file name IFS='|'
  FILES=()
  for file in "$1"/*; do
    name=${file##*/}
    [[ ! -f $file || -L $file || ${name,,} != @(${*:2})?(.txt) ]] || FILES+=("$file")
  done
  ((${#FILES[@]}))
}

# find_private_keys FOLDER  Sets FILES, whatever their names.
find_private_keys() {
  local file start keys=() header='BEGIN [A-Z ]*PRIVATE KEY|^PuTTY-User-Key-File'
  find_files "$1" '*'
  for file in "${FILES[@]}"; do
    read -r -N 200 start <"$file"
    [[ ! $start =~ $header ]] || keys+=("$file")
  done
  FILES=("${keys[@]}")
  ((${#FILES[@]}))
}

any_to_take() {
  find_files "$FRONT" "${WIFI_FILES[@]}" "${KEY_FILES[@]}" "${SETTINGS[@]}" $WIPING || find_private_keys "$FRONT"
}

finish_wiping() { [ ! -e "$1/$WIPING" ] || shred -n 0 -zu "$1/$WIPING"; }

# wipe FOLDER FILE...  Out of its name first: half wiped, a file would be read again after a cut.
wipe() {
  local file
  for file in "${@:2}"; do
    mv "$file" "$1/$WIPING" && sync -f "$1"
    finish_wiping "$1"
  done
}

# A stick is its owner's to keep them on.
wipe_private_keys() {
  local file
  find_private_keys "$FRONT" || return 0
  for file in "${FILES[@]}"; do
    wipe "$FRONT" "$file"
    (refuse_file "$file" 'is a private key, and has been wiped. The cabinet needs only the public one')
  done
}

# take_settings FOLDER
take_settings() {
  local name
  require_free configuration
  new_draft
  for name in "${SETTINGS[@]}"; do
    find_files "$1" "$name" || continue
    require_small "${FILES[0]}"
    cat "${FILES[0]}" >"$DRAFT/$name"
  done
  stage configuration "$RUNNING" "$SYSTEM" "$DRAFT"
}

# take_and_rename_settings FOLDER FILE...  On the card they are renamed, to be taken once. They stand or fall together.
take_and_rename_settings() {
  local file mark=last
  (take_settings "$1") || mark=refused
  [ "$1" = "$FRONT" ] || return 0
  for file in "${@:2}"; do
    mv "$file" "$1/$mark-${file##*/}"
    [ $mark = last ] || echo "${file##*/} was not taken, and is now refused-${file##*/}. Give it its name back to try again."
  done
}

# take_files FOLDER  Prints the cause of each refusal. A password is wiped even if its file is refused.
take_files() {
  local found=''
  say 'taking files'
  finish_wiping "$1"
  if find_files "$1" "${WIFI_FILES[@]}"; then
    found=yes
    (take_wifi "${FILES[@]}")
    wipe "$1" "${FILES[@]}"
  fi
  if find_files "$1" "${KEY_FILES[@]}"; then
    found=yes
    (take_keys "${FILES[@]}")
    [ "$1" != "$FRONT" ] || wipe "$1" "${FILES[@]}"
  fi
  if find_files "$1" "${SETTINGS[@]}"; then
    found=yes
    take_and_rename_settings "$1" "${FILES[@]}"
  fi
  if [ "$1" = "$FRONT" ]; then
    wipe_private_keys
  elif [ -z "$found" ]; then
    (refuse 'The stick has no cabinet.toml, wifi.txt or SSH key')
  fi
  return 0
}
