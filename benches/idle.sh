#!/usr/bin/env bash
# Compares the CPU time of a real window at play with paused, unfocused and hidden.
# Usage, on a display of its own: benches/idle.sh PATH/TO/coil
set -euo pipefail
SECONDS_EACH=10

data=$(mktemp -d)
"$1" --lang en --data-dir "$data" --mode wrap --seed 1 2>/dev/null &
game=$!
trap 'kill "$game"; wait "$game" || true; rm -rf "$data"' EXIT
window=$(xdotool search --sync --onlyvisible --name '^Coil: Ready')

# Clock ticks of user and system time, over all threads.
cpu() {
    awk '{ print $14 + $15 }' "/proc/$game/stat"
}

measure() {
    local before
    sleep 3
    before=$(cpu)
    sleep "$SECONDS_EACH"
    echo $(($(cpu) - before))
}

report() {
    awk -v what="$1" -v idle="$(measure)" -v play="$play" \
        'BEGIN { printf "CPU %s, against play: %.3fx (%d against %d clock ticks)\n", what, idle / play, idle, play }'
}

xdotool windowfocus --sync "$window" key Up
play=$(measure)
[[ $(xdotool getwindowname "$window") == *Playing* ]]
xdotool key Escape
report paused
xdotool key Up Up Return
xdotool search --sync --name '^Coil: Title' >/dev/null
xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
report "unfocused on the title"
xdotool windowunmap "$window"
report hidden
