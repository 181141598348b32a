# shellcheck shell=bash disable=SC2015,SC2153
# Turns the builder's Wi-Fi file and SSH keys into the card's own. Needs card.sh, change.sh and plain.sh.

# refuse_file FILE WHY  The reason never quotes the file, which may hold a secret.
refuse_file() { refuse 'A file was refused' "${1##*/} $2"; }

require_small() { (($(stat -c %s "$1") <= 65536)) || refuse_file "$1" 'is over 64 KiB'; }

# wifi_value FILE KEYS  Quotation marks round a value keep its spaces.
wifi_value() { plain "$1" | sed -nE "s/^\s*($2)\s*[=:]\s*(.*\S)\s*$/\2/Ip" | sed -E 's/^"(.*)"$/\1/; q'; }

# A mistyped "password" must not pass for an open network.
check_wifi() {
  local line
  require_small "$1"
  [[ ${1,,} != *.rtf* ]] && iconv -f UTF-8 -t UTF-8 "$1" &>/dev/null || refuse_file "$1" 'is not plain text. Save it again as UTF-8'
  line=$(plain "$1" | grep -aniEvm 1 '^\s*((name|ssid|password|psk|country)\s*[=:]|#|$)' | cut -d: -f1)
  [ -z "$line" ] || refuse_file "$1" "has a line, number $line, that does not begin with name =, password = or country ="
}

# take_wifi FILE...  An empty file turns Wi-Fi off.
take_wifi() {
  local name password country security=() profile
  (($# == 1)) || refuse_file "$2" "is there beside ${1##*/}. Give only one"
  check_wifi "$1"
  if ! plain "$1" | grep -aq '[^[:space:]]'; then
    rm -f "$WIFI"
    return
  fi
  name=$(wifi_value "$1" 'name|ssid') password=$(wifi_value "$1" 'password|psk') country=$(wifi_value "$1" country)
  [[ -n $name && $country == [A-Za-z][A-Za-z] && $password =~ ^(|.{8,63}|[0-9A-Fa-f]{64})$ ]] &&
    { [ -z "$password" ] || security=(wifi-sec.key-mgmt wpa-psk wifi-sec.psk "$password"); } &&
    profile=$(nmcli --offline connection add type wifi con-name wifi ssid "$name" wifi.hidden yes \
      connection.autoconnect-retries 0 "${security[@]}" 2>/dev/null) ||
    refuse 'wifi.txt needs a name, a country of two letters, and a password of 8 to 63 characters or none'
  grep -q "^${country^^}\s" /usr/share/zoneinfo/iso3166.tab || refuse_file "$1" "needs a country's ISO code, such as GB or US"
  (umask 077 && write "$WIFI" <<<"$profile") &&
    write "$CARD/wifi-country.conf" <<<"options cfg80211 ieee80211_regdom=${country^^}" ||
    refuse 'The card could not be written'
  iw reg set "${country^^}" &>/dev/null || true
}

# take_keys FILE...  They take the place of those that the card had, so empty files turn SSH off.
take_keys() {
  local file keys all=''
  for file; do
    require_small "$file"
    keys=$(plain "$file" | grep -a '[^[:space:]]') || continue
    # As PuTTYgen saves one.
    [[ $keys != *'BEGIN SSH2 PUBLIC KEY'* ]] || keys=$(ssh-keygen -if /dev/stdin <<<"$keys" 2>/dev/null)
    [[ $keys != *PRIVATE* ]] && ssh-keygen -lf - <<<"$keys" &>/dev/null || refuse 'The SSH key is not a public key' "${file##*/}"
    all+=$keys$'\n'
  done
  if [ -z "$all" ]; then
    rm -f "$KEYS"
  else
    printf %s "$all" | write "$KEYS" || refuse 'The card could not be written'
  fi
}

describe_network() {
  local name
  name=$(</etc/hostname)
  echo "This cabinet's name is $name."
  if [ -e "$WIFI" ]; then sed -n 's/^ssid=\(.*\)/Wi-Fi is set to join \1./p' "$WIFI"; else echo 'Wi-Fi is off.'; fi
  if [ -e "$KEYS" ]; then
    echo "SSH is on. Use ssh root@$name, or the address that your router lists for that name. Its keys are:"
    ssh-keygen -lf "$KEYS"
  else
    echo 'SSH is off.'
  fi
}
