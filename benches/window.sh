# shellcheck shell=bash
# Opens a real window at 1280×720 and reads its meters. Sourced, on a display of its own.

. benches/ratios.sh

# The keys from each item of the title to the next that opens a menu.
# shellcheck disable=SC2034 # The scripts that source this one use it.
TITLE_TOUR=(Down Right Down Left Down Right Down Left Down Right)

work=$(mktemp -d)
trap 'close_window; rm -rf "$work"' EXIT

# open_window PROGRAM [ARGUMENT...] sets $game to its process and $window to its focused window.
# Mesa's overlay layer logs a line for each frame, and no shader comes from an earlier run.
open_window() {
    rm -rf "$work/data" "$work/frames"
    WAYLAND_DISPLAY='' MESA_SHADER_CACHE_DISABLE=true VK_INSTANCE_LAYERS=VK_LAYER_MESA_overlay \
        VK_LAYER_MESA_OVERLAY_CONFIG=no_display=1,fps=0,frame_timing=1,fps_sampling_period=1,output_file=$work/frames \
        "$@" --lang en --data-dir "$work/data" 2>/dev/null &
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$game")
    sleep 2
    xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 windowfocus --sync "$window"
    sleep 1
}

close_window() {
    [[ -z ${game:-} ]] || { kill "$game" && wait "$game"; } 2>/dev/null || true
    game=''
}

shows() {
    [[ $(xdotool getwindowname "$window") == "Coil: $1"* ]]
}

expect() {
    shows "$1" || { echo "The window shows '$(xdotool getwindowname "$window")', and not '$1'." >&2 && exit 1; }
}

# Steers so many times round a square of three cells, in 1.6 seconds each.
circle() {
    for _ in $(seq "$1"); do
        xdotool key Right sleep 0.39 key Down sleep 0.39 key Left sleep 0.39 key Up sleep 0.39
    done
}

# User and system time, over all threads.
cpu_ms() {
    awk -v hertz="$(getconf CLK_TCK)" '{ printf "%d\n", ($14 + $15) * 1000 / hertz }' "/proc/$game/stat"
}

frames_drawn() {
    wc -l <"$work/frames"
}

# Without the pages of files, which the system may take back at any time, hiding a leak.
memory_kb() {
    awk '/^(RssAnon|RssShmem|VmSwap)/ { sum += $2 } END { print sum }' "/proc/$game/status"
}
