#!/bin/sh
# Starts café mode with the kiosk.toml beside this file.
here=$(dirname "$(readlink -f "$0")")
exec "$here/topple-table" kiosk --config "$here/kiosk.toml" "$@"
