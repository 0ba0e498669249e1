#!/usr/bin/env bash
# Measures how many games a second the quick start's arena plays, with its bot kept running and without.
# Usage: benches/arena.sh COIL_CLI
set -euo pipefail
. benches/ratios.sh

coil=$1
games=200

# games_a_second [OPTION...] gives the median of three runs.
games_a_second() {
    local start rates=()
    for _ in 1 2 3; do
        start=$EPOCHREALTIME
        "$coil" arena --mode battlesnake --pilot "exec:python3 examples/bot.py" --pilot careful --games $games "$@" >/dev/null
        rates+=("$(awk "BEGIN { print $games / ($EPOCHREALTIME - $start) }")")
    done
    median "${rates[@]}"
}

kept=$(games_a_second --keep-running)
started_anew=$(games_a_second)
report "the arena with its bot kept running" "$kept" "$started_anew" "games a second"
