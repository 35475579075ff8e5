#!/usr/bin/env bash
# Flies the real window over terrain on an X server of its own, while it edits blocks, swaps atlases and
# saves them again. Fails if memory or open files keep growing, or on any OpenGL error. Not run by CI.
#
#   tests/soak.sh [SECONDS [PROGRAM]]    by default, 600 seconds of build/voxatlas; needs Xvfb and xdotool
set -euo pipefail

ROOT=$(realpath "$(dirname "$0")/..")
PROGRAM=$(realpath "${2:-$ROOT/build/voxatlas}")
WORK=$(mktemp -d)
readonly ROOT PROGRAM WORK DURATION=${1:-600}
readonly ATLASES=("$ROOT/assets/atlases/meadow.png" "$ROOT/assets/atlases/storybook.png")
readonly MOST_GROWTH_PERCENT=10

fail() {
    echo "soak: $*" >&2
    exit 1
}

clean_up() {
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
    wait
    rm -rf "$WORK"
}

start_window() {
    Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 640x480x24 >display 2>/dev/null &
    timeout 60 sh -c 'until [ -s display ]; do sleep 0.1; done' || fail "Xvfb did not start"
    DISPLAY=:$(<display)
    export DISPLAY
    cp "${ATLASES[0]}" atlas0.png
    cp "${ATLASES[1]}" atlas1.png
    # The viewer asks for OpenGL's errors after every frame, and exits on one. MESA_DEBUG names the call.
    env -u WAYLAND_DISPLAY -u MESA_NO_ERROR MESA_DEBUG=1 XDG_CONFIG_HOME="$WORK" XDG_DATA_HOME="$WORK" \
        "$PROGRAM" --size 320x200 --distance 2048 --camera 0,100,0,80,-35 --atlas atlas0.png \
        --atlas atlas1.png --save soak.voxatlas --stats stats.json >/dev/null 2>errors &
    viewer=$!
    local window
    window=$(timeout 60 xdotool search --sync --onlyvisible --name voxatlas) || fail "no window: $(<errors)"
    # With no window manager, keys go to the window under the pointer. The click captures the mouse.
    xdotool mousemove --window "$window" 160 100 sleep 2 click 1 key Tab
}

# Flies fast, stops to break, place and undo, then swaps the atlas and saves the new one as an editor would.
play_round() {
    local round=$1
    xdotool keydown w sleep 3 keyup w sleep 1
    xdotool key $((round % 9 + 1)) click 1 sleep 0.2 click 3 sleep 0.2 click 3 sleep 0.2 key ctrl+z key t
    cp "${ATLASES[round / 2 % 2]}" saving.png
    mv saving.png "atlas$(((round + 1) % 2)).png"
}

# Resident kilobytes and open files.
sample() {
    local files=("/proc/$viewer/fd"/*)
    awk -v files=${#files[@]} '$1 == "VmRSS:" { print $2, files }' "/proc/$viewer/status"
}

# The median of one column of the samples, over one quarter of the run.
median() {
    local column=$1 quarter=$2
    sed -n "$((rounds * (quarter - 1) / 4 + 1)),$((rounds * quarter / 4))p" samples | cut -d ' ' -f "$column" |
        sort -n | awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'
}

stat_named() { grep -o "\"$1\": *[0-9]*" stats.json | grep -o '[0-9]*$'; }

((DURATION >= 60)) || fail "a soak takes at least 60 seconds"
trap clean_up EXIT
cd "$WORK"
start_window
for ((rounds = 0, SECONDS = 0; SECONDS < DURATION; ++rounds)); do
    play_round "$rounds"
    kill -0 "$viewer" 2>/dev/null || fail "the viewer ended after $SECONDS s: $(<errors)"
    sample >>samples
done
kill "$viewer"
wait "$viewer" || fail "the viewer failed: $(<errors)"

tr -d ' \n' <stats.json
printf '\n%s rounds in %s s\n' "$rounds" "$SECONDS"
for quarter in 1 2 3 4; do
    echo "quarter $quarter: median $(($(median 1 "$quarter") / 1024)) MB resident, $(median 2 "$quarter") open files"
done
[[ ! -s errors ]] || fail "the viewer or the driver said: $(<errors)"
(($(stat_named edits) >= rounds)) || fail "too few clicks became edits"
(($(stat_named atlas_uploads) > rounds * 3 / 2)) || fail "too few atlases were swapped or reloaded"
# The first quarter fills the view and the caches.
(($(median 1 4) * 100 <= $(median 1 2) * (100 + MOST_GROWTH_PERCENT))) || fail "memory keeps growing"
(($(median 2 4) <= $(median 2 2))) || fail "files are left open"
"$PROGRAM" info soak.voxatlas >/dev/null 2>errors || fail "the saved world does not open: $(<errors)"
echo "soak: passed"
