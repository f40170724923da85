#!/bin/bash
# Double-click this on a Mac. It sets the game up the first time, then starts it.
# Terminal leaves the window open afterwards, so that any message can be read.
exec bash "$(dirname "$0")/scripts/run" --or-next "$@"
