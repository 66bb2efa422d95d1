#include "cli/network/network_bot.h"

#include <iostream>
#include <utility>

#include "base/random.h"
#include "base/text.h"
#include "cli/input/bot_options.h"
#include "cli/network/inbox.h"
#include "cli/output/boards.h"
#include "cli/output/terminal.h"
#include "command_line/times.h"
#include "online/player.h"
#include "online/room.h"
#include "transport/client_thread.h"

namespace seabattle::cli {
namespace {

using End = net::Connection::End;
using Stage = net::Player::Stage;

constexpr Names<End, 7> kEndTexts{{
    "there is no such host",
    "no game is waiting there",
    "it does not answer",
    "its certificate cannot be trusted",
    "what answers there is no Sea Battle server",
    "the connection was closed",
    "the connection was lost",
}};

/// One game, between a `net::Player` and a bot's process.
class Seat {
 public:
  Seat(const net::Invitation& invitation, const net::Hello& hello, arena::Bot& bot,
       const platform::Stop& stop)
      : stop_(stop),
        bot_(bot),
        opened_at_(hello.open ? std::optional(invitation) : std::nullopt),
        connection_(
            invitation, hello,
            {.on_message = [this](const net::ServerMessage& message) { inbox_.push(message); },
             .on_end = [this](End end) { inbox_.push(end); },
             .on_interruption = [this](net::Seconds grace) { inbox_.push(grace); }}) {}

  /// Nothing if no game began.
  std::optional<Record> play() {
    try {
      while (!player_.over()) {
        if (player_.stage() == Stage::placing) arrange();
        if (player_.stage() == Stage::my_turn) shoot();
        send_mail();
        await_news();
        tell_bot();
      }
      leave();
      if (bot_has_played_) finish_bot();
    } catch (const platform::Stopped&) {
      leave();
    }
    return player_.duel() ? std::optional(record()) : std::nullopt;
  }

  std::string why_no_game() const {
    return player_.refusal() ? player_.refusal()->text : std::string(kEndTexts[end_]);
  }

 private:
  void arrange() {
    bot_has_played_ = true;
    const Result<Fleet, arena::Forfeit> fleet = bot_.arrange();
    fleet ? player_.place(*fleet) : give_up(fleet.error());
  }

  void shoot() {
    const Result<Cell, arena::Forfeit> shot = bot_.shoot();
    if (shot) {
      player_.fire(*shot);
    } else {
      give_up(shot.error());
    }
  }

  void give_up(const arena::Forfeit& forfeit) {
    forfeit_ = forfeit;
    player_.forfeit(forfeit.reason);
  }

  void leave() {
    player_.leave();
    send_mail();
  }

  void send_mail() {
    for (const net::Act& act : player_.take_mail()) connection_.send(act);
  }

  void await_news() {
    const News news = inbox_.take(stop_);
    if (const End* end = std::get_if<End>(&news)) {
      end_ = *end;
      player_.lose_server(*end == End::out_of_reach);
    } else if (const auto* grace = std::get_if<net::Seconds>(&news)) {
      warn("the connection is lost; trying to get back for " + counted(grace->count(), "second"));
    } else {
      const auto& message = std::get<net::ServerMessage>(news);
      std::visit([this](const auto& kind) { remark_on(kind); }, message);
      player_.receive(message);
    }
  }

  void remark_on(const net::Presence& presence) {
    const bool was_away = std::exchange(other_is_away_, presence.awaited_for.has_value());
    if (other_is_away_) {
      warn("the other player is away, and has " + counted(presence.awaited_for->count(), "second") +
           " to come back");
    } else if (was_away) {
      std::cerr << "The other player is back.\n";
    }
  }

  void remark_on(const net::Welcome& welcome) {
    if (player_.welcome()) {
      std::cerr << "Connected again.\n";
    } else if (!welcome.code.empty()) {
      if (opened_at_) {
        opened_at_->code = welcome.code;
        std::cout << (welcome.link.empty() ? opened_at_->link() : welcome.link) << '\n'
                  << std::flush;
      }
      std::cerr << "Waiting for the other player to open that link.\n";
    }
  }

  void remark_on(const net::Refusal& refusal) const {
    if (refusal.kind != net::Refusal::Kind::bad_move && player_.duel()) warn(refusal.text);
  }

  static void remark_on(net::Knocked /*message*/) {
    std::cerr << "Waiting for the host to accept.\n";
  }
  static void remark_on(const auto& /*message*/) {}

  void tell_bot() {
    if (!bot_has_played_) return;
    const net::Duel& duel = *player_.duel();
    for (; shots_told_ < duel.game().shots().size(); ++shots_told_) {
      const Shot& shot = duel.game().shots()[shots_told_];
      if (shot.shooter != player_.seat()) {
        bot_.tell_enemy_shot(shot.cell);
      } else if (duel.phase() == net::Duel::Phase::battle) {
        bot_.tell_answer(shot.answer);
      }
    }
  }

  void finish_bot() {
    bot_.tell_verdict(player_.record().winner == player_.seat());
    faults_ = bot_.finish(player_.seat());
  }

  Record record() const {
    Record record = player_.record();
    record.faults = faults_;
    if (forfeit_ && forfeit_->reason == record.reason) record.detail = forfeit_->detail;
    return record;
  }

  using News = std::variant<net::ServerMessage, End, net::Seconds>;

  const platform::Stop& stop_;
  arena::Bot& bot_;
  std::optional<net::Invitation> opened_at_;
  net::Player player_;
  Inbox<News> inbox_;
  net::Connection connection_;
  End end_ = End::not_a_game;
  bool bot_has_played_ = false;
  bool other_is_away_ = false;
  std::optional<arena::Forfeit> forfeit_;
  std::vector<Fault> faults_;
  std::size_t shots_told_ = 0;
};

}  // namespace

void NetworkBotOptions::declare(std::vector<Option>& options) {
  options.insert(
      options.end(),
      {{"--bot", "BOT", "Who plays on this side", into_text(bot), true},
       {"--name", "NAME", "What the other player sees (the bot's name)", into_text(name)},
       {"--record", "FILE", "Append the game to this record", into_text(record)},
       {"--seed", "S", "For a level, or a bot given {seed}", into_seed(seed)},
       {"--clock", "T", "How long a shot may take in the room that it opens (no limit)",
        into_seconds(clock, net::kShortestClock, net::kLongestWait)}});
  // While the bot thinks, nothing answers the room, and the other player may resign meanwhile.
  add_referee_options(options, settings, net::Room::kPatience / 2);
}

std::optional<net::Seconds> NetworkBotOptions::shot_clock() const {
  return clock > 0 ? std::optional(net::Seconds(clock)) : std::nullopt;
}

NetworkBot::NetworkBot(const NetworkBotOptions& options)
    : options_(options), command_(find_bot(options.bot)), recorder_(options.record) {
  stop_.catch_signals();
  bot_.emplace(command_, options.seed.value_or(fresh_seed()), options.settings, stop_);
}

int NetworkBot::play(const net::Invitation& invitation, net::Hello hello) {
  hello.name = name();
  Seat seat(invitation, hello, *bot_, stop_);
  const std::optional<Record> record = seat.play();
  if (record) {
    for (const Fault& fault : record->faults) warn(command_.name + " " + fault.text);
    std::cout << final_boards(*record) << '\n' << verdict(*record) << std::flush;
    recorder_.keep(*record);  // Last, so that a full disk does not hide the result too.
  }
  if (stop_.requested()) return interrupted_status();
  if (record) return kDone;
  throw std::runtime_error("cannot join " + invitation.address.text() + ": " + seat.why_no_game());
}

}  // namespace seabattle::cli
