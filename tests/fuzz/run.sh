#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]
# Fuzzes each reader for that long (600), one on each core. A finding makes the status 1.
set -euo pipefail
cd "$(dirname "$0")/../.."
source cmake/packages.sh

install_missing clang-19 libclang-rt-19-dev llvm-19
cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz

fuzz() {
  local work=build-fuzz/work/$2
  mkdir -p "$work/corpus"
  if SEABATTLE_FUZZ=$2 build-fuzz/bin/fuzz -max_total_time="$1" -timeout=30 -max_len=20000 \
    -entropic_scale_per_exec_time=1 -dict=tests/fuzz/words.dict -artifact_prefix="$work/" \
    "$work/corpus" "tests/fuzz/inputs/$2" 2>"$work/log"; then
    echo "$2: $(tail -n 1 "$work/log")"
  else
    tail -n 40 "$work/log"
    echo "$2: found a fault. Once it is mended, keep the input in tests/fuzz/inputs/$2/."
    return 1
  fi
}
export -f fuzz

seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <(ls tests/fuzz/inputs)
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$@"' - "$seconds" || exit 1
