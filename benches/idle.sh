#!/usr/bin/env bash
# Compares the CPU time of a real window that waits with that of one at play.
# Usage, on a display of its own: benches/idle.sh PATH/TO/coil
set -euo pipefail
. benches/window.sh
SECONDS_EACH=12

# The milliseconds of CPU a second, from so many seconds on.
measure() {
    local before
    sleep "$1"
    before=$(cpu_ms)
    sleep "$SECONDS_EACH"
    echo $((($(cpu_ms) - before) / SECONDS_EACH))
}

compare() {
    report "CPU $1, against play" "$(measure "$2")" "$play" "ms a second"
}

open_window "$1" --mode wrap --seed 1
xdotool key Up
play=$(measure 1)
expect Playing
xdotool key Escape
compare paused 2
xdotool key Down Right Right Return
compare "on the title, left alone for a minute" 60
expect Title
xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
compare "on the title, unfocused" 2
xdotool windowunmap "$window"
compare hidden 2
close_window

echo "play.turns = true" >"$work/puzzle.toml"
open_window "$1" --mode "$work/puzzle.toml"
xdotool key Up
compare "in a puzzle that waits" 5
expect Playing
