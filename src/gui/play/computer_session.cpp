#include "gui/play/computer_session.h"

namespace seabattle::gui {
namespace {

/// The room is never told that time passes, so nothing in it expires.
constexpr net::Time kStill;

}  // namespace

ComputerSession::ComputerSession(Level level, const std::string& name,
                                 std::unique_ptr<SaveSlot> slot, std::chrono::milliseconds pace)
    : level_(level), slot_(std::move(slot)), room_(name, {}, kStill) {
  pause_.setSingleShot(true);
  pause_.setInterval(pace);
  connect(&pause_, &QTimer::timeout, this, [this] { publish(); });

  const std::optional<SavedGame> saved = slot_->game();
  room_.seat_guest(std::string(kLevelNames[level]), kStill);
  for (const Side side : kSides) room_.attach({.seat = side}, 0, kStill);
  for (net::Room::Mail& mail : room_.take_mail()) {
    auto* news = std::get_if<net::News>(&mail.message);
    if (news != nullptr && saved) std::get<net::Start>(news->item).date = saved->date;
    mail.to == net::kHost ? take_in(mail.message) : computer_.receive(mail.message);
  }
  if (saved) replay(*saved);
  publish();
}

void ComputerSession::exchange() {
  if (chosen_shot_ && !pause_.isActive()) computer_.fire(*std::exchange(chosen_shot_, {}));
  for (bool busy = true; busy;) {
    if (computer_.wants_rematch(net::kHost)) computer_.ask_rematch();
    for (const net::Act& act : own_player().take_mail()) room_.receive(net::kHost, act, kStill);
    for (const net::Act& act : computer_.take_mail()) room_.receive(net::kGuest, act, kStill);
    const std::vector<net::Room::Mail> mails = room_.take_mail();
    for (const net::Room::Mail& mail : mails) {
      mail.to == net::kHost ? take_in(mail.message) : computer_.receive(mail.message);
    }
    busy = !mails.empty();
  }
  room_.take_games();
  if (!computer_.take_games().empty()) stop_thinking();
}

void ComputerSession::settled() {
  if (!thinking_ && !chosen_shot_) think();
  slot_->keep(unfinished_game());
}

void ComputerSession::replay(const SavedGame& saved) {
  restore(*find_ships(saved.own_ships), saved.notes, saved.score);
  if (!saved.enemy_fleet) return;
  own_player().place(draft().fleet().value());
  computer_.place(*saved.enemy_fleet);
  for (const Cell shot : saved.shots) {
    ComputerSession::exchange();
    (stage() == Stage::my_turn ? own_player() : computer_).fire(shot);
  }
}

void ComputerSession::think() {
  const Stage stage = computer_.stage();
  thinking_ = stage == Stage::placing || stage == Stage::my_turn;
  if (!thinking_) return;
  if (!engine_) engine_ = std::make_shared<Engine>(EngineOptions{.level = level_});
  if (stage == Stage::placing) {
    worker_.run([engine = engine_](const std::stop_token&) { return engine->place_fleet(); },
                [this](const Fleet& fleet) {
                  thinking_ = false;
                  computer_.place(fleet);
                  publish();
                });
    return;
  }
  pause_.start();
  worker_.run([engine = engine_, known = computer_.duel()->game().view(net::kGuest)](
                  const std::stop_token&) { return engine->choose_shot(known); },
              [this](std::optional<Cell> shot) {
                thinking_ = false;
                chosen_shot_ = shot;
                publish();
              });
}

void ComputerSession::stop_thinking() {
  worker_.cancel();
  pause_.stop();
  thinking_ = false;
  chosen_shot_.reset();
  engine_.reset();
}

std::optional<SavedGame> ComputerSession::unfinished_game() const {
  if (player().over() || draft().placed().empty()) return std::nullopt;
  const Record& record = player().duel()->record();
  SavedGame saved{.level = level_, .date = record.date, .score = score(), .notes = notes()};
  for (const Ship ship : draft().placed()) saved.own_ships |= ship.cells();
  if (in_battle()) saved.enemy_fleet = computer_.fleet();
  for (const Shot& shot : record.game.shots()) saved.shots.push_back(shot.cell);
  return saved;
}

}  // namespace seabattle::gui
