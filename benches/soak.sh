#!/usr/bin/env bash
# Plays Classic in a real, focused window, and fails if its memory grows.
# Usage, on a display of its own: benches/soak.sh MINUTES COMMAND...
set -euo pipefail
minutes=$1
# By then every screen and sound has been met once.
WARM_UP_SECONDS=60
MOST_GROWTH_PERCENT=5
# A leak must not take the machine with it.
MOST_KB=1500000

data=$(mktemp -d)
"${@:2}" --lang en --data-dir "$data" --mode classic 2>/dev/null &
game=$!
trap 'kill "$game"; wait "$game" || true; rm -rf "$data"' EXIT
window=$(xdotool search --sync --onlyvisible --name '^Coil: Ready')
xdotool windowfocus --sync "$window"

turns=(Up Right Down Left)
turn=0 runs=0 first=0 peak=0 SECONDS=0
while ((SECONDS < WARM_UP_SECONDS + 60 * minutes)); do
    if [[ $(xdotool getwindowname "$window") == *"Game over"* ]]; then
        xdotool sleep 0.7 key r
        runs=$((runs + 1))
    fi
    # Round and round, in loops of any size, which now and then eat and in the end crash.
    xdotool key "${turns[turn++ % 4]}" sleep "0.$((RANDOM % 6 + 2))"
    # Without the pages of files, which the system may take back at any time, hiding a leak.
    now=$(awk '/^(RssAnon|RssShmem|VmSwap)/ { sum += $2 } END { print sum }' "/proc/$game/status")
    ((now < MOST_KB)) || { echo "The window has grown to $((now / 1024)) MB in $SECONDS s." >&2 && exit 1; }
    if ((SECONDS >= WARM_UP_SECONDS)); then
        first=$((first ? first : now)) peak=$((now > peak ? now : peak))
    fi
done

awk -v first="$first" -v peak="$peak" -v last="$now" -v minutes="$minutes" -v runs="$runs" 'BEGIN {
    printf "Peak memory in %d minutes (%d runs), against the start: %.3fx (%d MB, then %d MB at the end)\n",
        minutes, runs, peak / first, first / 1024, last / 1024
}'
((runs > 0 && 100 * peak <= (100 + MOST_GROWTH_PERCENT) * first))
