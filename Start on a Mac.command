#!/bin/bash
# Double-click this on a Mac. It sets the game up the first time, then starts it.
bash "$(dirname "$0")/scripts/run" --or-next "$@" && exit 0

echo
read -r -p "Press Return to close this window."
exit 1
