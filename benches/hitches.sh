#!/usr/bin/env bash
# Compares the longest frame on first meeting each screen, theme and twist with an ordinary frame of Classic.
# Usage, on a display of its own: benches/hitches.sh PATH/TO/coil
set -euo pipefail
. benches/window.sh

# The milliseconds of each frame after so many, the shortest first.
frames_since() {
    awk -F ', ' -v first="$1" 'NR > first { print $NF / 1000 }' "$work/frames" | sort -g
}

# meet NAME COMMAND... adds the longest frame that the command leads to, and the name, to the list.
meet() {
    local first
    first=$(frames_drawn)
    "${@:2}"
    sleep 1.2
    echo "$(frames_since "$first" | tail -n 1) ${1:-$(xdotool getwindowname "$window" | sed -E 's/^Coil: ([^.]*).*/\1/')}" >>"$work/met"
}

sum_up() {
    sort -g "$work/met" | awk -v what="$1" -v ordinary="$ordinary" '
        { ratio[NR] = $1 / ordinary; $1 = ""; if (ratio[NR] >= 3) over = sprintf("%s %.1fx,", $0, ratio[NR]) over }
        END {
            printf "The longest frame on first meeting %d %s, against %.1f ms: at most %.1fx, and %.1fx in the median\n",
                NR, what, ordinary, ratio[NR], ratio[int(NR / 2) + 1]
            if (over) print "  Over 3x:" substr(over, 1, length(over) - 1)
        }'
    rm "$work/met"
    close_window
}

# Saving the file of the mode in play starts it again.
save_mode() {
    printf '%s\n' "$@" >"$work/mode.toml"
}

open_window "$1" --mode classic --seed 1
first=$(frames_drawn)
circle 3
mapfile -t frames < <(frames_since "$first")
ordinary=$(median "${frames[@]}")
meet Pause xdotool key Escape
xdotool key Escape
meet "Game over" sleep 6
expect "Game over"
close_window

open_window "$1"
for steps in "${TITLE_TOUR[@]}"; do
    # shellcheck disable=SC2086 # One word for each key.
    xdotool key $steps sleep 0.3
    meet "" xdotool key Return
    xdotool key Escape sleep 0.5
    expect Title
done
sum_up screens

save_mode "format = 1"
open_window "$1" --mode "$work/mode.toml"
for theme in $(basename -s .toml crates/rules/assets/themes/*.toml); do
    meet "$theme" save_mode "theme = '$theme'"
done
sum_up themes

for moment in opening playing; do
    save_mode "format = 1"
    open_window "$1" --mode "$work/mode.toml"
    for twist in $(basename -s .png docs/twists/*.png); do
        if [[ $moment == opening ]]; then
            meet "$twist" save_mode "twists = ['$twist']"
        else
            # A quick snake among much food, which sets the twist to work.
            save_mode "twists = ['$twist']" "board.edge = 'wrap'" "food.count = 90" "speed.tick_ms = 60"
            sleep 1.5
            meet "$twist" xdotool key Right sleep 1
        fi
    done
    sum_up "twists ($moment)"
done

# Other work on the machine also makes long frames. This shows how long, in a run that meets nothing new.
open_window "$1" --mode wrap --seed 1
xdotool key Up sleep 1
for moment in $(seq 19); do
    meet "$moment" sleep 1
done
sum_up "times nothing"
