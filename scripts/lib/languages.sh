# shellcheck shell=bash
# Copies translated messages into the web version. Scripts source this file from the root of the checkout.

# Prints each `page-` message of a language as a line of its id and its words, escaped for JSON and for HTML.
page_messages() {
    sed -n -E '/^page-/{s/\r$//; s/ *= */ /; s/\\/\\u005c/g; s/"/\\u0022/g; s/</\\u003c/g; p;}' "crates/rules/assets/locales/$1.ftl"
}

language_tags() {
    basename -s .ftl crates/rules/assets/locales/*.ftl
}

# Joins lines of `"key": value` into one JSON object.
json_object() {
    printf '{%s}\n' "$(paste -s -d , -)"
}

page_words() {
    local tag
    for tag in $(language_tags); do
        printf '"%s":%s\n' "$tag" "$(page_messages "$tag" | sed -E 's/([^ ]*) (.*)/"\1":"\2"/' | json_object)"
    done | json_object
}

# in_every_language ID FORMAT prints one message in every language, for a place where no script can choose among them.
# FORMAT is for printf, which is given the language's tag and the words.
in_every_language() {
    local tag
    for tag in $(language_tags); do
        # shellcheck disable=SC2059 # The format is the caller's.
        printf "$2\n" "$tag" "$(page_messages "$tag" | sed -n "s/^$1 //p")"
    done
}

font_addresses() {
    local font
    for font in assets/fonts/by-language/*.ttf; do
        printf '"%s":"fonts/%s?%s"\n' "$(basename "$font" .ttf)" "${font##*/}" "$(cksum <"$font" | cut -d ' ' -f 1)"
    done | json_object
}

# Copies a template, with each line that is only @NAME@ replaced by the file NAME in a folder.
fill_lines() {
    awk -v folder="$2" '
        NF == 1 && $1 ~ /^@[A-Z_]+@$/ {
            file = folder "/" substr($1, 2, length($1) - 2)
            while ((getline line < file) > 0) print line
            next
        }
        { print }' "$1"
}
