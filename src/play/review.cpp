#include "play/review.h"

#include <algorithm>

#include "record/audit.h"

namespace seabattle::play {

std::vector<general::ShotReview> review_turn(const general::Game& game, int first,
                                             const general::Odds& odds) {
  std::vector<general::ShotReview> turn;
  for (int index = first; index < std::ssize(game.shots()); ++index) {
    const general::Choice choice = choice_of(game, index);
    if (index > first && choice.aimed_at.empty()) break;
    turn.push_back(review_shot(choice, game.shots()[index].cell, odds));
  }
  return turn;
}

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
  general::Game game(record_.game.first(), rules());
  for (const general::Shot& shot : std::span(record_.game.shots()).first(step)) {
    game.play(shot.cell, shot.response());
  }
  return game;
}

void Review::count_as_bots(bool on) {
  counts_as_bots_ = on;
  on_change_();
}

std::optional<general::Odds> Review::odds() const {
  if (step_ == 0 || step_ > std::ssize(odds_)) return std::nullopt;
  return odds_[step_ - 1];
}

void Review::judge_next_shot() {
  if (is_judged()) {
    find_costliest();
    for (const Side owner : kSides) play_against(owner, 0, 0);
    return;
  }
  const general::Choice choice = choice_of(record_.game, static_cast<int>(shots_.size()));
  engine_.ask(HeatQuery{choice.known}, [this](const general::Odds& odds) {
    const int judged_before = static_cast<int>(shots_.size());
    for (const general::ShotReview& judged : review_turn(record_.game, judged_before, odds)) {
      shots_.push_back(judged);
      odds_.push_back(odds);
    }
    judge_next_shot();
    if (is_judged() || (step_ > judged_before && step_ <= std::ssize(shots_))) on_change_();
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
  if (!rates_fleets() || !record_.fleets[owner]) return;
  if (games_played == kGames) {
    misses_to_sink_[owner] = static_cast<double>(misses) / kGames;
    on_change_();
    return;
  }
  const MissesQuery game{*record_.fleets[owner], static_cast<std::uint64_t>(games_played)};
  engine_.ask(game, [=, this](int more) { play_against(owner, games_played + 1, misses + more); });
}

}  // namespace seabattle::play
