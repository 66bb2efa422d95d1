#!/usr/bin/env bash
# Plays many games between instant bots at the default concurrency, and watches for leaks.
#
#   bench/soak.sh [GAMES]
set -euo pipefail
cd "$(dirname "$0")/.."
bot=build/examples/starter-bot
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build/bin/seabattle tournament a=$bot b=$bot --games "${1:-20000}" --record "$work/record" \
  >"$work/standings" 2>/dev/null &
referee=$!
echo "games  memory(kB)  descriptors  children"
while sleep 5 && [[ -e /proc/$referee/fd/1 ]]; do
  echo "$(wc -l <"$work/record")" "$(awk '/VmRSS/ {print $2}' /proc/$referee/status)" \
    "$(find /proc/$referee/fd -mindepth 1 2>/dev/null | wc -l)" \
    "$(cat /proc/$referee/task/*/children | wc -w)"
done
wait $referee
cat "$work/standings"
echo "Bots left running: $(pgrep -cx starter-bot || true)"
