# shellcheck shell=bash disable=SC2153
# Twenty power cuts (or $CUTS) among coins, starts and game-overs on GPIO: what was shown is in the books, once.

PRICE=250

before() {
  echo "${CUTS:-20}" >"$PAYLOAD/cuts"
  sed -i '/^\[accelerometer\]/,$d' "$PAYLOAD/cabinet.toml"
}

# hear EVENT SECONDS  Passes the cabinet's events to the host, which outlives the cut, until this one comes.
hear() {
  local line
  while read -rt "$2" -u 7 line; do
    echo "shown $BOOT $line"
    [[ $line != *"\"event\":\"$1\""* ]] || return 0
  done
  return 1
}

coin() {
  echo "dropped $BOOT ."
  press coin1 0.04
  hear coin "${1:-20}"
}

guest() {
  without_display
  EVENTS=/run/events
  mkfifo $EVENTS
  install -o tiltbox /dev/null /run/classes
  exec 7<>$EVENTS
  # Loading classes is most of a boot under emulation, so the first boot leaves an archive of them for the rest.
  JAVA+=(-XX:SharedArchiveFile=/data/classes.jsa -Xlog:disable)
  ((BOOT > 1)) || JAVA+=(-XX:DumpLoadedClassList=/run/classes)
  # Each boot's coins have a value of their own, which tells them apart in the ledger.
  start_service tiltbox.cli.Main run --config /rig/cabinet.toml --data /data/tiltbox \
    --set coin1.value=$((100 + BOOT)) --set meter.value=200 --set price.credit=$PRICE --set games.enabled=nudge
  within 600 level_is lockout 1 || echo "FAIL boot $BOOT never let coins in"
  keep_edges_apart
  coin 300 || echo "FAIL boot $BOOT took no coin"
  if ((BOOT == 1)); then
    head -n -1 /run/classes >/run/whole-lines
    "${JAVA[@]::${#JAVA[@]}-1}" -Xshare:dump -XX:SharedClassListFile=/run/whole-lines
    sync /data/classes.jsa
  fi
  if ((BOOT > $(</rig/cuts))); then
    systemctl stop cabinet
    cp -r /data/tiltbox /data/out/books
    return
  fi
  cut_power_in "$((RANDOM % 5)).$RANDOM"
  while :; do
    coin; coin; coin
    press start 0.04
    hear game-start 20
    coin; coin
    press slam 0.02
    hear game-over 20
    nap 0.6
  done
}

after() {
  local boot stored shown audits
  "$ROOT/tiltbox" books ledger --data "$OUT/books" >"$OUT/ledger.csv"
  for ((boot = 1; boot <= ${CUTS:-20} + 1; boot++)); do
    stored=$(count ",coin,coin1,$((100 + boot))," "$OUT/ledger.csv")
    shown=$(count "^shown $boot .*\"event\":\"coin\"" "$OUT/log")
    check_between "boot $boot: coins stored, between those shown and those dropped" \
      "$stored" "$shown" "$(count "^dropped $boot " "$OUT/log")"
  done
  check_between 'starts stored' "$(count ',start,' "$OUT/ledger.csv")" "$(count '"game-start"' "$OUT/log")" 9999
  check_between 'game-overs stored' "$(count ',end,.*slam' "$OUT/ledger.csv")" "$(count '"game-over"' "$OUT/log")" 9999
  check_equal 'each start has one end or one refund' \
    "$(count ',\(end\|refund\),' "$OUT/ledger.csv")" "$(count ',start,' "$OUT/ledger.csv")"
  check_equal 'restores, which any boot makes if the ledger does not add up' "$(count ',restore,' "$OUT/ledger.csv")" 0
  audits=$("$ROOT/tiltbox" audits --json --data "$OUT/books")
  [[ $audits =~ \"credits\":([0-9]+) ]]
  check_equal 'credits, against the cash less the games played' "${BASH_REMATCH[1]}" \
    "$(mawk -F, -v price=$PRICE '{ cash += $5; games += $3 == "end" } END { print int(cash / price) - games }' \
      "$OUT/ledger.csv")"
}
