#!/usr/bin/env bash
# Compares the CPU time of whole frames, drawn in software: Classic with the empty engine, and the rest with Classic.
# It also compares their memory.
# Usage, on a display of its own: benches/frames.sh PATH/TO/coil PATH/TO/empty-engine
set -euo pipefail
. benches/window.sh
coil=$1 empty=$2
ROUNDS=${ROUNDS:-5}
SECONDS_EACH=5

# Adds the milliseconds of CPU a frame, while a command runs, to the file of that name. The memory goes in another.
measure() {
    local cpu frames
    cpu=$(cpu_ms) frames=$(frames_drawn)
    "${@:2}"
    awk "BEGIN { print ($(cpu_ms) - $cpu) / ($(frames_drawn) - $frames) }" >>"$work/$1"
    echo $(($(memory_kb) / 1024)) >>"$work/$1-memory"
}

for _ in $(seq "$ROUNDS"); do
    open_window "$empty"
    measure empty sleep "$SECONDS_EACH"
    close_window

    open_window "$coil" --mode classic --seed 1
    circle 1
    measure classic circle 3
    expect Playing
    close_window

    open_window "$coil" --mode benches/busy.toml
    xdotool key Right sleep 1
    measure busy sleep "$SECONDS_EACH"
    expect Playing
    close_window

    # Two minutes into a replay, the snakes have grown. The viewer's bar makes this a little dearer than play.
    open_window "$coil" --replay tests/golden/crowd.coil
    xdotool key --repeat 8 Right sleep 1
    measure crowd sleep "$SECONDS_EACH"
    expect Watching
    close_window

    open_window "$coil"
    measure title sleep "$SECONDS_EACH"
    expect Title
    close_window
done

median_of() {
    local rounds
    mapfile -t rounds <"$work/$1"
    median "${rounds[@]}"
}
report "A frame of Classic, against the empty engine" "$(median_of classic)" "$(median_of empty)" "ms of CPU"
report "A frame of four twists and four snakes, against Classic" "$(median_of busy)" "$(median_of classic)" "ms of CPU"
report "A frame of Crowd, against Classic" "$(median_of crowd)" "$(median_of classic)" "ms of CPU"
report "A frame of the title, against Classic" "$(median_of title)" "$(median_of classic)" "ms of CPU"
report "Memory in a run of Classic, against the empty engine" "$(median_of classic-memory)" "$(median_of empty-memory)" MB
