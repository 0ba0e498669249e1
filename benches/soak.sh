#!/usr/bin/env bash
# Plays and wanders through the menus in a real window, and fails if its memory grows.
# Usage, on a display of its own: benches/soak.sh PATH/TO/coil PATH/TO/empty-engine MINUTES
set -euo pipefail
. benches/window.sh
minutes=$3
MOST_GROWTH_PERCENT=5
# A leak must not take the machine with it.
MOST_KB=1500000

open_window "$2"
sleep 20
empty=$(memory_kb)
close_window

peak=0
weigh() {
    now=$(memory_kb)
    ((now < MOST_KB)) || { echo "The window has grown to $((now / 1024)) MB in $SECONDS s." >&2 && exit 1; }
    peak=$((now > peak ? now : peak))
}

press_until() {
    for _ in $(seq 60); do
        ! shows "$2" || return 0
        xdotool key "$1" sleep 0.7
    done
    expect "$2"
}

# From the first item of the title, through every menu and every mode's preview, to three runs and back.
lap() {
    local steps
    for steps in "${TITLE_TOUR[@]}"; do
        # shellcheck disable=SC2086 # One word for each key.
        xdotool key $steps key Return sleep 1
        ! shows Modes || xdotool key --delay 300 --repeat 33 Down
        weigh
        press_until Escape Title
    done
    xdotool key Left Down Left Return sleep 1
    for _ in 1 2 3; do
        press_until r Ready
        circle $((RANDOM % 8 + 2))
        weigh
        press_until Up "Game over"
        sleep 2
    done
    press_until Escape Title
}

open_window "$1"
# After these every screen, shader and sound has been met.
lap
lap
first=$peak laps=0 SECONDS=0
while ((SECONDS < 60 * minutes)); do
    lap
    laps=$((laps + 1))
done
report "Peak memory in $minutes minutes ($laps laps), against the first two laps" $((peak / 1024)) $((first / 1024)) MB
report "Memory at the end, against the empty engine" $((now / 1024)) $((empty / 1024)) MB
((100 * peak <= (100 + MOST_GROWTH_PERCENT) * first))
