# shellcheck shell=bash

# plain FILE  Its text, without what a laptop's editor adds. A missing file has none.
plain() { [ ! -e "$1" ] || sed '1s/^\xef\xbb\xbf//; s/\r$//' <"$1"; }
