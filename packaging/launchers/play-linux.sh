#!/bin/sh
# Double-click to play from this checkout (in GNOME: right-click, Run as a Program).
self=$(readlink -f "$0")
packaging=$(dirname "$(dirname "$self")")

# The first start installs things and may have something to say, so it gets a terminal.
if [ ! -t 1 ] && [ ! -e "$packaging/../.venv/.play.stamp" ] && [ -z "$DICETRIP_TERMINAL" ]; then
    export DICETRIP_TERMINAL=1
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "konsole -e" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            exec "${terminal% *}" "${terminal#* }" "$self" "$@"
        fi
    done
fi

python3 "$packaging/run.py" "$@" && exit
status=$?
if [ -n "$DICETRIP_TERMINAL" ] && [ -t 0 ]; then
    printf 'Press Enter to close. '
    read -r _
fi
exit "$status"
