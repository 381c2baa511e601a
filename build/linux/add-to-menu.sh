#!/bin/sh
# Put Starboard and its kiosk in your applications menu. With --remove, take them out again.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

if [ "${1:-}" = --remove ]; then
    rm -f "$menu/starboard.desktop" "$menu/starboard-kiosk.desktop"
    echo "Starboard is out of the menu."
    exit
fi

# An entry escapes a path once as an argument, and again as a value.
value() { printf '%s\n' "$1" | sed 's/\\/\\\\/g'; }
argument() { value "$(printf '%s\n' "$1" | sed 's/[\\"`$]/\\&/g; s/%/%%/g')"; }

add() {
    {
        grep -v -e '^Exec=' -e '^Icon=' -e '^#' "$here/$1"
        printf 'Exec=env "%s"\nIcon=%s\n' "$(argument "$here/$2")" "$(value "$here/starboard.png")"
    } >"$menu/$1"
}

mkdir -p "$menu"
add starboard.desktop Starboard
add starboard-kiosk.desktop Starboard-Kiosk
echo "Starboard is in the menu. If you move its folder, run this again."
