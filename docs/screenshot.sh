#!/usr/bin/env bash
# Makes docs/game.png: the real window, some way into a game with the computer, with the hint on.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ ${1:-} != --inside ]]; then
  source cmake/packages.sh
  install_missing xvfb xauth xdotool imagemagick
  exec xvfb-run --auto-servernum --server-args='-screen 0 1170x690x24' docs/screenshot.sh --inside
fi

data=$(mktemp -d)
mkdir -p "$data/seabattle/unfinished"
cp docs/screenshot.json "$data/seabattle/unfinished/"
XDG_DATA_HOME=$data LANGUAGE=en QT_QPA_PLATFORM=xcb build/bin/seabattle-gui &
window=$!
trap 'kill $window; wait; rm -r "$data"' EXIT
xdotool sleep 3 mousemove 5 60 key Return sleep 1 key h Right Right Right Down Down sleep 1
import -window root docs/game.png
