# shellcheck shell=bash
# Sums up measurements. Sourced.

median() {
    printf '%s\n' "$@" | sort -g | sed -n "$(($# / 2 + 1))p"
}

# report WHAT VALUE BASELINE UNIT
report() {
    awk -v what="$1" -v value="$2" -v baseline="$3" -v unit="$4" \
        'BEGIN { printf "%s: %.2fx (%.1f against %.1f %s)\n", what, value / baseline, value, baseline, unit }'
}
