#!/bin/sh
# Double-click to play from this checkout.
exec python3 "$(dirname "$0")/../run.py" "$@"
