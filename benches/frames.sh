#!/usr/bin/env bash
# Compares the CPU time of a whole frame, drawn in software at 1280×720, between two builds.
# Usage, on a display of its own: benches/frames.sh PATH/TO/baseline PATH/TO/coil
set -euo pipefail
ROUNDS=5
SECONDS_EACH=6

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints the milliseconds of CPU a frame. Mesa's overlay layer counts the frames, a line for each.
measure() {
    local program=$1 scene=$2 arguments=() game window before after
    [[ $scene == title ]] || arguments=(--mode "$scene" --seed 1)
    rm -rf "${work:?}"/*
    WAYLAND_DISPLAY='' VK_INSTANCE_LAYERS=VK_LAYER_MESA_overlay \
        VK_LAYER_MESA_OVERLAY_CONFIG=no_display=1,frame=1,fps_sampling_period=1,output_file=$work/frames \
        "$program" --data-dir "$work/data" ${arguments[@]+"${arguments[@]}"} 2>/dev/null &
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Coil: ')
    sleep 2
    xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 windowfocus --sync "$window"
    # Classic waits for its first press, since it would end unsteered. Wrap goes on for ever.
    [[ $scene != wrap ]] || xdotool key Up
    sleep 2
    sample() { echo "$(awk '{ print $14 + $15 }' "/proc/$game/stat") $(wc -l <"$work/frames")"; }
    before=$(sample)
    sleep "$SECONDS_EACH"
    after=$(sample)
    kill "$game"
    wait "$game" || true
    awk -v hertz="$(getconf CLK_TCK)" '{ print ($3 - $1) * 1000 / hertz / ($4 - $2) }' <<<"$before $after"
}

median() {
    printf '%s\n' "$@" | sort -g | sed -n "$(($# / 2 + 1))p"
}

for scene in classic wrap rooms title; do
    old=() new=()
    for _ in $(seq "$ROUNDS"); do
        old+=("$(measure "$1" "$scene")")
        new+=("$(measure "$2" "$scene")")
    done
    awk -v scene="$scene" -v old="$(median "${old[@]}")" -v new="$(median "${new[@]}")" \
        'BEGIN { printf "A frame of %s, against the baseline: %.2fx (%.1f against %.1f ms of CPU)\n", scene, new / old, new, old }'
done
