#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/general/appraisal.h"
#include "play/engine_queue.h"
#include "play/notation.h"

namespace seabattle::play {

/// The keeper's skill in each of the latest games of a history under one rule set. A game takes the
/// solver a good part of a second, so the figures come one by one, the newest first, and are kept
/// in a cache.
class SkillTrend {
 public:
  static constexpr std::size_t kMostGames = 50;
  /// A game that was given up sooner says little.
  static constexpr std::size_t kFewestShots = 10;

  struct Point {
    std::string date;
    bool hinted = false;
    std::optional<double> skill;  ///< From 0 to 1.
  };

  /// `games` are oldest first. `cache` is from an earlier `cache()`; any other text counts as none.
  SkillTrend(std::span<const Record> games, const std::string& cache, EngineQueue& engine,
             std::function<void()> on_change, const RuleSet& rules = {});

  const std::vector<Point>& points() const { return points_; }
  std::string cache() const;

  /// The plot in words.
  Phrase summary() const;

 private:
  struct Shooting {
    std::string key;
    general::Game game;
    Side keeper;
  };

  void judge_next_game();
  void judge_shot(std::size_t game, int shot, general::Performance sum);

  std::vector<Point> points_;
  std::vector<Shooting> games_;
  std::map<std::string, double> of_other_rules_;  ///< Only to be kept in the cache.
  EngineCaller engine_;
  std::function<void()> on_change_;
};

}  // namespace seabattle::play
