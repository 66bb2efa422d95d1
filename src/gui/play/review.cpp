#include "gui/play/review.h"

#include <algorithm>

#include "record/audit.h"

namespace seabattle::gui {

Review::Review(Record record)
    : record_(std::move(record)), fault_(audit(record_)), step_(std::min(1, steps())) {
  connect(&heat_map_, &HeatMap::ready, this, &Review::changed);
  worker_.run(
      [this](const std::stop_token&) {
        Solver solver;
        return review(record_.game, solver);
      },
      [this](std::vector<ShotReview> shots) {
        shots_ = std::move(shots);
        Q_EMIT changed();
      });
  for (const Side owner : {viewer(), viewer().other()}) {
    if (!record_.fleets[owner]) continue;
    worker_.run(
        [this, owner](const std::stop_token& stop) {
          return seabattle::misses_to_sink(*record_.fleets[owner], stop);
        },
        [this, owner](std::optional<double> misses) {
          misses_to_sink_[owner] = misses;
          Q_EMIT changed();
        });
  }
}

void Review::go_to(int step) {
  step_ = std::clamp(step, 0, steps());
  Q_EMIT changed();
}

void Review::go_to_next_wasted() {
  const int count = static_cast<int>(shots_.size());
  for (int ahead = 0; ahead < count; ++ahead) {
    const int index = (step_ + ahead) % count;
    if (!shots_[index].wasted()) continue;
    go_to(index + 1);
    return;
  }
}

Game Review::game_at(int step) const {
  Game game(record_.game.first());
  for (const Shot& shot : std::span(record_.game.shots()).first(step)) {
    game.play(shot.cell, shot.answer);
  }
  return game;
}

void Review::count_as_bots(bool on) {
  counts_as_bots_ = on;
  Q_EMIT changed();
}

std::optional<Heat> Review::heat() {
  if (step_ == 0) return std::nullopt;
  const Game before = game_at(step_ - 1);
  return heat_map_.of(before.view(before.turn()));
}

}  // namespace seabattle::gui

#include "moc_review.cpp"
