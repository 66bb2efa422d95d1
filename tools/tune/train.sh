#!/usr/bin/env bash
# Trains the expert level on from the values in the source tree, and puts what it learns there. Check
# the result with the measurements in docs/strategy.md.
#
#   tools/tune/train.sh [PART [PERCENT [SEED]]]
#
# PART is `policy` (the default), `hypotheses`, `placer` or `all`. It plays PERCENT of the usual
# games (100), from SEED (1).
set -euo pipefail
cd "$(dirname "$0")/../.."
part=${1:-policy}
percent=${2:-100}
seed=${3:-1}
expert=src/engine/expert
result=$(mktemp)
trap 'rm -f "$result"' EXIT

if [[ ! $part =~ ^(policy|hypotheses|placer|all)$ || ! $percent$seed =~ ^[0-9]+$ ]]; then
  echo "Usage: $0 [policy|hypotheses|placer|all [PERCENT [SEED]]]" >&2
  exit 2
fi

# Training may use all of this processor's instructions.
cmake --preset headless -B build-train --log-level=WARNING -DSEABATTLE_BENCH=ON \
  -DCMAKE_CXX_FLAGS=-march=native >&2

# learn FILE GAMES COMMAND [OPTION...]
learn() {
  echo "== $1" >&2
  cmake --build build-train --target bench-expert >&2
  build-train/bin/bench-expert "${@:3}" --games $(($2 * percent / 100)) --seed "$seed" >"$result"
  cmp -s "$result" "$expert/$1" || cat "$result" >"$expert/$1"
}

if [[ $part == hypotheses || $part == all ]]; then
  learn tuned_shooter.h 15000 tune-shooter --adversary 20 --rate 10000
fi
if [[ $part != placer ]]; then
  learn learned/policies.csv 520000 tune-policy --adversary 55 --rate 900
fi
if [[ $part == placer || $part == all ]]; then
  learn layout_table.h 200 list-layouts
  learn layout_costs.h 17000 cost-layouts --adversary 50
  learn place_costs.h 9000 cost-places
  learn tuned_placer.h 40000 tune-placer --watch 3000 --adversary 55 --rate 300
  learn tuned_placer.h 20000 tune-memory
fi
