#pragma once

#include <bitset>
#include <cstddef>
#include <map>

namespace seabattle::arena {

/// A set of whole numbers at about a bit each where they lie close together. It takes no room for
/// the stretches that hold none.
class NumberSet {
 public:
  void insert(std::size_t number) { blocks_[number / kBlockSize].set(number % kBlockSize); }

  bool contains(std::size_t number) const {
    const auto block = blocks_.find(number / kBlockSize);
    return block != blocks_.end() && block->second.test(number % kBlockSize);
  }

 private:
  static constexpr std::size_t kBlockSize = 1024;

  std::map<std::size_t, std::bitset<kBlockSize>> blocks_;
};

}  // namespace seabattle::arena
