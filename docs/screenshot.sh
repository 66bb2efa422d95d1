#!/usr/bin/env bash
# Makes docs/game.png: the real window, some way into a game against a bot.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ ${1:-} != --inside ]]; then
  source cmake/packages.sh
  install_missing xvfb xauth xdotool imagemagick
  exec xvfb-run --auto-servernum --server-args='-screen 0 960x690x24' docs/screenshot.sh --inside
fi

coproc build/bin/seabattle host --listen 127.0.0.1:0 --bot hard --name Taras --seed 4 2>/dev/null
read -r link <&"${COPROC[0]}"
LANGUAGE=en build/bin/seabattle-gui "$link" &
window=$!
trap 'kill $window' EXIT
sleep 3

xdotool mousemove 480 300 key r Return
for shot in {0..27}; do
  cell=$((shot * 37 % 100))
  xdotool sleep 0.3 mousemove $((570 + 36 * (cell % 10))) $((230 + 36 * (cell / 10))) click 1
done
xdotool sleep 1 mousemove 750 410 sleep 0.5
import -window root docs/game.png
