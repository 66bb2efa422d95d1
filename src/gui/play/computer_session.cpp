#include "gui/play/computer_session.h"

namespace seabattle::gui {
namespace {

/// The room is never told that time passes, so nothing in it expires.
constexpr net::Time kStill;

}  // namespace

ComputerSession::ComputerSession(Level level, const std::string& name,
                                 std::unique_ptr<SaveSlot> slot, std::chrono::milliseconds pace,
                                 const std::optional<saves::SavedGame>& saved)
    : level_(level),
      slot_(std::move(slot)),
      room_(name, {}, kStill),
      computer_(net::engine_strategies(level)) {
  pause_.setSingleShot(true);
  pause_.setInterval(pace);
  connect(&pause_, &QTimer::timeout, this, &ComputerSession::play_choice);

  room_.set_date(saved ? saved->date : date_now());
  room_.attach({.seat = net::kHost}, 0, kStill);
  net::ComputerSeat::enter(room_, std::string(kLevelNames[level]), kStill);
  exchange();
  if (saved) replay(*saved);
  publish();
}

std::vector<Record> ComputerSession::apply(const Action& action) {
  action(player_);
  room_.set_date(date_now());
  exchange();
  room_.take_games();
  return player_.take_games();
}

void ComputerSession::settled() {
  think();
  slot_->keep(unfinished_game());
}

void ComputerSession::exchange() {
  while (true) {
    for (const net::Act& act : player_.take_mail()) room_.receive(net::kHost, act, kStill);
    const std::vector<net::ServerMessage> messages = computer_.exchange(room_, kStill);
    if (messages.empty()) return;
    for (const net::ServerMessage& message : messages) player_.receive(message);
  }
}

void ComputerSession::replay(const saves::SavedGame& saved) {
  restore(saved.progress);
  if (!saved.enemy_fleet) return;
  player_.place(draft().fleet().value());
  computer_.choose(*saved.enemy_fleet);
  for (const Cell shot : saved.shots) {
    exchange();
    if (player_.stage() == Stage::my_turn) {
      player_.fire(shot);
    } else {
      computer_.choose(shot);
    }
  }
}

void ComputerSession::think() {
  const std::optional<net::ComputerSeat::Task> task = computer_.take_task();
  if (!task) return;
  if (computer_.player().stage() == Stage::my_turn) pause_.start();
  worker_.run([task](const std::stop_token&) { return (*task)(); },
              [this](const net::Choice& choice) {
                choice_ = choice;
                play_choice();
              });
}

void ComputerSession::play_choice() {
  if (!choice_ || pause_.isActive()) return;
  computer_.choose(*choice_);
  choice_.reset();
  publish();
}

std::string ComputerSession::unfinished_game() const {
  if (player_.over() || draft().placed().empty()) return {};
  const Record& record = player_.duel()->record();
  saves::SavedGame saved{.level = level_, .date = record.date, .progress = progress()};
  if (in_battle()) saved.enemy_fleet = computer_.player().fleet();
  for (const Shot& shot : record.game.shots()) saved.shots.push_back(shot.cell);
  return saves::to_text(saved);
}

}  // namespace seabattle::gui

#include "moc_computer_session.cpp"
