#pragma once

#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include "online/messages.h"

namespace seabattle::net {

/// When each of many things next needs attention.
template <class Key>
class DeadlineQueue {
 public:
  /// Keeps an earlier deadline instead, so that a deadline which keeps moving away costs
  /// nothing.
  void schedule(const Key& key, Time when) {
    const auto [entry, fresh] = times_.try_emplace(key, when);
    if (!fresh && entry->second <= when) return;
    order_.erase({entry->second, key});
    entry->second = when;
    order_.emplace(when, key);
  }

  void forget(const Key& key) {
    const auto entry = times_.extract(key);
    if (entry) order_.erase({entry.mapped(), key});
  }

  std::size_t size() const { return times_.size(); }
  Time next() const { return order_.empty() ? Time::max() : order_.begin()->first; }

  std::optional<Key> take_due(Time now) {
    if (next() > now) return std::nullopt;
    Key key = order_.begin()->second;
    forget(key);
    return key;
  }

 private:
  std::unordered_map<Key, Time> times_;
  std::set<std::pair<Time, Key>> order_;
};

}  // namespace seabattle::net
