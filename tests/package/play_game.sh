#!/usr/bin/env bash
# Usage: play_game.sh SMALL_GAME
# On the current display: looks down, builds a lamp, and quits, which leaves game.voxatlas in this folder.
set -euo pipefail

timeout 90 "$1" &
game=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^small_game$')
xdotool windowfocus --sync "$window" sleep 2

# How far a key turns the view depends on the frame rate, so it tries to build at each angle.
xdotool key 4
for _ in {1..8}; do xdotool keydown Down sleep 0.1 keyup Down sleep 0.2 click 3; done
xdotool keydown s sleep 0.5 keyup s click 3 sleep 0.5 key Escape
wait "$game"
