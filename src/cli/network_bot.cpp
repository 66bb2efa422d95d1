#include "cli/network_bot.h"

#include <iostream>

#include "base/random.h"
#include "base/text.h"
#include "cli/boards.h"
#include "cli/bot_options.h"
#include "cli/inbox.h"
#include "cli/terminal.h"
#include "net/connection.h"
#include "net/player.h"
#include "net/room.h"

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
  Seat(const net::Invitation& invitation, const net::Hello& hello, const arena::Stop& stop)
      : stop_(stop),
        connection_(
            invitation, hello,
            {.on_message = [this](const net::ServerMessage& message) { inbox_.push(message); },
             .on_end = [this](End end) { inbox_.push(end); },
             .on_interruption = [this](net::Seconds grace) { inbox_.push(grace); }}) {}

  /// Nothing if no game began.
  std::optional<Record> play(const arena::BotCommand& command, const NetworkBotOptions& options) {
    try {
      while (!player_.over()) {
        if (player_.stage() == Stage::placing) arrange(command, options);
        if (player_.stage() == Stage::my_turn) shoot();
        send_mail();
        await_news();
        tell_bot();
      }
      leave(Reason::resigned);
      if (bot_) finish_bot();
    } catch (const arena::Stopped&) {
      leave(Reason::resigned);
    } catch (const arena::StartError& error) {
      leave(Reason::crash);
      throw UsageError(error.what());
    }
    return player_.duel() ? std::optional(record()) : std::nullopt;
  }

  std::string why_no_game() const {
    return player_.refusal() ? player_.refusal()->text : std::string(kEndTexts[end_]);
  }

 private:
  void arrange(const arena::BotCommand& command, const NetworkBotOptions& options) {
    bot_.emplace(command, options.seed.value_or(fresh_seed()), options.terms, stop_);
    const Result<Fleet, arena::Forfeit> fleet = bot_->arrange();
    fleet ? player_.place(*fleet) : give_up(fleet.error());
  }

  void shoot() {
    const Result<Cell, arena::Forfeit> shot = bot_->shoot();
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

  void leave(Reason reason) {
    player_.leave(reason);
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
      remark_on(std::get<net::ServerMessage>(news));
      player_.receive(std::get<net::ServerMessage>(news));
    }
  }

  void remark_on(const net::ServerMessage& message) const {
    const auto* presence = std::get_if<net::Presence>(&message);
    const auto* refusal = std::get_if<net::Refusal>(&message);
    if (presence != nullptr && presence->awaited_for) {
      warn("the other player is away, and has " +
           counted(presence->awaited_for->count(), "second") + " to come back");
    } else if (presence != nullptr) {
      std::cerr << "The other player is back.\n";
    } else if (std::holds_alternative<net::Knocked>(message)) {
      std::cerr << "Waiting for the host to accept.\n";
    } else if (std::holds_alternative<net::Welcome>(message) && player_.welcome()) {
      std::cerr << "Connected again.\n";
    } else if (refusal != nullptr && refusal->kind != net::Refusal::Kind::bad_move &&
               player_.duel()) {
      warn(refusal->text);
    }
  }

  void tell_bot() {
    if (!bot_) return;
    const net::Duel& duel = *player_.duel();
    for (; shots_told_ < duel.game().shots().size(); ++shots_told_) {
      const Shot& shot = duel.game().shots()[shots_told_];
      if (shot.shooter != player_.seat()) {
        bot_->tell_enemy_shot(shot.cell);
      } else if (duel.phase() == net::Duel::Phase::battle) {
        bot_->tell_answer(shot.answer);
      }
    }
  }

  void finish_bot() {
    bot_->tell_verdict(player_.record().winner == player_.seat());
    faults_ = bot_->finish(player_.seat());
  }

  Record record() const {
    Record record = player_.record();
    record.faults = faults_;
    if (forfeit_ && forfeit_->reason == record.reason) record.detail = forfeit_->detail;
    return record;
  }

  using News = std::variant<net::ServerMessage, End, net::Seconds>;

  const arena::Stop& stop_;
  net::Player player_;
  Inbox<News> inbox_;
  net::Connection connection_;
  End end_ = End::not_a_game;
  std::optional<arena::Bot> bot_;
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
       {"--seed", "S", "For a level, or a bot given {seed}", into_seed(seed)}});
  // While the bot thinks, nothing answers the room, and the other player may resign meanwhile.
  add_terms_options(options, terms, net::Room::kPatience / 2);
}

NetworkBot::NetworkBot(const NetworkBotOptions& options)
    : options_(options), command_(find_bot(options.bot)), recorder_(options.record) {
  stop_.catch_signals();
}

int NetworkBot::play(const net::Invitation& invitation, net::Hello hello) {
  hello.name = name();
  Seat seat(invitation, hello, stop_);
  const std::optional<Record> record = seat.play(command_, options_);
  if (record) {
    recorder_.keep(*record);
    for (const Fault& fault : record->faults) warn(command_.name + " " + fault.text);
    std::cout << final_boards(*record) << '\n' << verdict(*record) << std::flush;
  }
  if (stop_.requested()) return interrupted_status();
  if (record) return kDone;
  throw std::runtime_error("cannot join " + invitation.address.text() + ": " + seat.why_no_game());
}

}  // namespace seabattle::cli
