#include "play/review.h"

#include <algorithm>

#include "record/audit.h"

namespace seabattle::play {

Review::Review(Record record, EngineQueue& engine, std::function<void()> on_change)
    : record_(std::move(record)),
      fault_(audit(record_)),
      step_(std::min(1, steps())),
      engine_(engine),
      on_change_(std::move(on_change)) {
  judge_next_shot();
}

void Review::go_to(int step) {
  step_ = std::clamp(step, 0, steps());
  on_change_();
}

bool Review::has_wasted_shot() const {
  return std::ranges::any_of(shots_, &general::ShotReview::wasted);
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

void Review::go_to_next_costliest() {
  if (costliest_.empty()) return;
  const auto shown = std::ranges::find(costliest_, step_);
  const bool has_next = shown != costliest_.end() && shown + 1 != costliest_.end();
  go_to(has_next ? shown[1] : costliest_.front());
}

general::Game Review::game_at(int step) const {
  general::Game game(record_.game.first());
  for (const general::Shot& shot : std::span(record_.game.shots()).first(step)) {
    game.play(shot.cell, shot.answer);
  }
  return game;
}

void Review::count_as_bots(bool on) {
  counts_as_bots_ = on;
  on_change_();
}

std::optional<Heat> Review::heat() const {
  if (step_ == 0 || step_ > std::ssize(heats_)) return std::nullopt;
  return heats_[step_ - 1];
}

void Review::judge_next_shot() {
  if (is_judged()) {
    find_costliest();
    for (const Side owner : kSides) play_against(owner, 0, 0);
    return;
  }
  const general::Game before = game_at(static_cast<int>(shots_.size()));
  const general::Position known = before.view(before.turn());
  engine_.ask(HeatQuery{known}, [this, known](const Heat& heat) {
    shots_.push_back(review_shot(known, record_.game.shots()[shots_.size()].cell, heat));
    heats_.push_back(heat);
    judge_next_shot();
    if (is_judged() || std::ssize(shots_) == step_) on_change_();
  });
}

void Review::find_costliest() {
  constexpr std::size_t kMostShown = 5;
  constexpr double kWorthShowing = 0.02;
  const auto cost = [this](int step) {
    return shots_[step - 1].best_chance - shots_[step - 1].chance;
  };
  for (int step = 1; step <= steps(); ++step) {
    const Side shooter = record_.game.shots()[step - 1].shooter;
    const bool is_of_interest = record_.keeper.value_or(shooter) == shooter;
    if (is_of_interest && cost(step) >= kWorthShowing) costliest_.push_back(step);
  }
  std::ranges::stable_sort(costliest_, std::greater(), cost);
  costliest_.resize(std::min(costliest_.size(), kMostShown));
}

void Review::play_against(Side owner, int games_played, int misses) {
  constexpr int kGames = 32;
  if (!record_.fleets[owner]) return;
  if (games_played == kGames) {
    misses_to_sink_[owner] = static_cast<double>(misses) / kGames;
    on_change_();
    return;
  }
  const MissesQuery game{*record_.fleets[owner], static_cast<std::uint64_t>(games_played)};
  engine_.ask(game, [=, this](int more) { play_against(owner, games_played + 1, misses + more); });
}

}  // namespace seabattle::play
