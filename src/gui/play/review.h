#pragma once

#include "engine/appraisal.h"
#include "gui/play/heat_map.h"
#include "record/record.h"

namespace seabattle::gui {

/// A finished game being stepped through, with what the solver makes of it. The figures arrive
/// from another thread, each with a `changed`.
class Review : public QObject {
  Q_OBJECT

 public:
  explicit Review(Record record);

  const Record& record() const { return record_; }

  /// Whose fleet is on the left: the keeper's, as in the game itself.
  Side viewer() const { return record_.keeper.value_or(Side(0)); }

  /// How many shots are shown.
  int step() const { return step_; }
  int steps() const { return static_cast<int>(record_.game.shots().size()); }
  void go_to(int step);
  void go_to_next_wasted();

  /// The game after that many shots.
  Game game_at(int step) const;

  /// Whether cells are named as in the bot protocol: A to J, and rows from 0.
  bool counts_as_bots() const { return counts_as_bots_; }
  void count_as_bots(bool on);

  /// One for each shot, or none yet.
  const std::vector<ShotReview>& shots() const { return shots_; }

  /// As the last shot shown was chosen.
  std::optional<Heat> heat();

  std::optional<double> misses_to_sink(Side owner) const { return misses_to_sink_[owner]; }

  /// Why the record fails its audit, if it does.
  const std::optional<Problem>& fault() const { return fault_; }

 Q_SIGNALS:
  void changed();

 private:
  Record record_;
  std::optional<Problem> fault_;
  int step_;
  bool counts_as_bots_ = false;
  std::vector<ShotReview> shots_;
  PerSide<std::optional<double>> misses_to_sink_;
  HeatMap heat_map_;
  Worker worker_;
};

}  // namespace seabattle::gui
