#pragma once

#include <thread>

namespace seabattle::tuning {

/// Work is always split this many ways, so that its result does not depend on the machine.
inline constexpr int kShards = 2;

/// Calls `work(shard, i)` for each `i` below `count`, on a thread for each shard.
template <class Work>
void in_parallel(int count, const Work& work) {
  const auto run = [&](int shard) {
    for (int i = shard; i < count; i += kShards) work(shard, i);
  };
  const std::jthread second(run, 1);
  run(0);
}

}  // namespace seabattle::tuning
