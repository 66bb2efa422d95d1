#!/usr/bin/env bash
# Rewrites docs/commands.md from the three built programs: docs/commands.sh [BUILD_FOLDER]
set -euo pipefail

docs=$(dirname "$0")
bin=${1:-$docs/../build}/bin

page=$(
  cat <<'TEXT'
# Commands

This page lists every command and option of the three programs. `docs/commands.sh` makes it from
the same descriptions as `--help`, so to change it, change those and run the script.

```sh
seabattle match "python3 bot.py" hard --games 100 --time-limit 500ms
```

- A default is given in parentheses. Every command takes `--help`, and every program `--version`.
- A time `T` is a number with a unit: `500ms`, `0.5s`, `2min` or `1h`. A number alone counts
  seconds, except that for `--think` it counts milliseconds. `--grace` and `--clock` round up to
  whole seconds.
- The exit status is 0 when the work is done. It is 1 when the thing checked is at fault or the
  work could not be finished, and 2 for wrong usage.
TEXT
  for program in seabattle seabattle-bot seabattle-gui; do
    echo
    "$bin/$program" --generate markdown || exit
  done
)
printf '%s\n' "$page" >"$docs/commands.md"
