#!/usr/bin/env bash
# Runs every tuner of the expert level in turn, and puts each result into the source tree. The
# tuners start from the values that are there. Check what they give with `git diff` and the
# measurements in docs/strategy.md.
#
#   tools/tune/retune.sh [PERCENT [SEED]]    PERCENT of the usual games (100), from SEED (1)
set -euo pipefail
cd "$(dirname "$0")/../.."
percent=${1:-100}
seed=${2:-1}
expert=src/engine/expert
counter=(--shooter tools/tune/counter_shooter.txt --policy tools/tune/counter_policy.txt)
result=$(mktemp)
trap 'rm -f "$result"' EXIT

# tune FILE GAMES COMMAND [OPTION...]
tune() {
  echo "== $1" >&2
  cmake --build build --target bench-expert >&2
  build/bin/bench-expert "${@:3}" --games $(($2 * percent / 100)) --seed $((seed++)) >"$result"
  cmp -s "$result" "$1" || cat "$result" >"$1"
}

tune $expert/layout_table.h 200 list-layouts
tune $expert/layout_costs.h 17000 cost-layouts "${counter[@]}" --adversary 50
tune $expert/place_costs.h 9000 cost-places
tune $expert/tuned_placer.h 40000 tune-placer "${counter[@]}" --watch 3000 --adversary 55 --rate 300
tune $expert/tuned_shooter.h 100000 tune-shooter --adversary 35 --rate 500
tune $expert/tuned_policy.h 300000 tune-policy --adversary 35 --rate 400
tune $expert/tuned_placer.h 20000 tune-memory
tune tools/tune/counter_shooter.txt 20000 tune-shooter "${counter[@]}" --watch 3000 --only expert
tune tools/tune/counter_policy.txt 200000 tune-policy "${counter[@]}" --watch 3000 --only expert --rate 8000
