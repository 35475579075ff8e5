#!/usr/bin/env bash
# Usage: manuals.sh PROGRAM FOLDER
#
# Checks the man page and the bash completion in FOLDER against the program's --help.
set -euo pipefail
readonly PROGRAM=$1 FOLDER=$2
# shellcheck source=/dev/null
source "$FOLDER/voxatlas.bash"

fail() {
    echo "$*" >&2
    exit 1
}

completions() {
    # shellcheck disable=SC2034 # The completion function reads them.
    local COMP_WORDS=(voxatlas "$@") COMP_CWORD=$# COMPREPLY=()
    _voxatlas
    echo "${COMPREPLY[*]}"
}

expect() {
    local got
    got=$(completions "${@:2}")
    [[ $got == "$1" ]] || fail "\"${*:2}\" completes to \"$got\", not \"$1\""
}

check_command() {
    local help name
    help=$("$PROGRAM" "$@" --help)
    (($# == 0)) || grep -qF ".SS \"voxatlas $* " "$FOLDER/voxatlas.1" || fail "the man page lacks \"$*\""
    while read -r name; do
        grep -qF -- "\\fB${name//-/\\-}\\fR" "$FOLDER/voxatlas.1" || fail "the man page lacks $name"
        [[ " $(completions "$@" -) " == *" $name "* ]] || fail "\"$*\" does not complete $name"
    done < <(grep -oE '^  -[^ ]+' <<<"$help" | tr , '\n')
    while read -r name _; do
        [[ " $(completions "$@" '') " == *" $name "* ]] || fail "\"$*\" does not complete $name"
        check_command "$@" "$name"
    done < <(sed -n '/^Subcommands:/,/^$/p' <<<"$help" | grep '^  [a-z]')
}

check_command
expect render ren
expect --showcase castle.vox --sho
expect '' lib pack ''
expect 'greedy faces' mesh --mesher ''
expect 'auto portable avx2 avx512' bench uv --isa =
expect 'iso top north south east west' render --from ''
expect 'beta classic craft' --layout ''
expect fast lib pack --codec = f
expect 'v1 v2' lib convert --format ''
