#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/general/appraisal.h"
#include "play/engine_queue.h"
#include "play/notation.h"
#include "record/record.h"

namespace seabattle::play {

/// The shot with that index, and the rest of its salvo. `odds` are of what the shooter knew.
std::vector<general::ShotReview> review_turn(const general::Game& game, int first,
                                             const general::Odds& odds);

/// A finished game being stepped through, with what the solver makes of it. The figures arrive
/// later, with an `on_change`.
class Review {
 public:
  Review(Record record, EngineQueue& engine, std::function<void()> on_change);

  const Record& record() const { return record_; }
  const RuleSet& rules() const { return record_.game.rules(); }

  /// Whose fleet is on the left: the keeper's, as in the game itself.
  Side viewer() const { return record_.keeper.value_or(Side(0)); }

  /// How many shots are shown.
  int step() const { return step_; }
  int steps() const { return static_cast<int>(record_.game.shots().size()); }
  void go_to(int step);

  bool has_wasted_shot() const;
  void go_to_next_wasted();

  /// The steps of the few shots that gave up the most chance of a hit, the worst first. In a
  /// history they are the keeper's.
  const std::vector<int>& costliest() const { return costliest_; }
  void go_to_next_costliest();

  /// The game after that many shots.
  general::Game game_at(int step) const;

  bool counts_as_bots() const { return counts_as_bots_; }
  void count_as_bots(bool on);
  Labels labels() const { return counts_as_bots_ ? Labels::of_bots() : Labels(); }

  /// One for each shot that has been judged so far.
  const std::vector<general::ShotReview>& shots() const { return shots_; }
  bool is_judged() const { return std::ssize(shots_) == steps(); }

  /// As the last shot shown was chosen. A salvo's shots are all chosen at once.
  std::optional<general::Odds> odds() const;

  /// A fleet's figure means something only beside the usual one, which is known for `classic`.
  bool rates_fleets() const { return rules().is_classic(); }

  /// How hard a fleet is to find: the expert's mean misses on it, within about one. The same fleet
  /// always gives the same figure.
  std::optional<double> misses_to_sink(Side owner) const { return misses_to_sink_[owner]; }

  /// Why the record fails its audit, if it does.
  const std::optional<Problem>& fault() const { return fault_; }

 private:
  void judge_next_shot();
  void find_costliest();
  void play_against(Side owner, int games_played, int misses);

  Record record_;
  std::optional<Problem> fault_;
  int step_;
  bool counts_as_bots_ = false;
  std::vector<general::ShotReview> shots_;
  std::vector<general::Odds> odds_;
  std::vector<int> costliest_;
  PerSide<std::optional<double>> misses_to_sink_;
  EngineCaller engine_;
  std::function<void()> on_change_;
};

}  // namespace seabattle::play
