#include <ranges>

#include "fuzz/targets.h"
#include "net/transcript.h"
#include "record/audit.h"
#include "record/record_json.h"
#include "support/samples.h"

namespace seabattle::fuzz {
namespace {

using namespace net;

void require_true_record(const Record& game) {
  require(!audit(game), "a game's record passes the audit: " + to_json(game));
  const Result<Record> stored = parse_record(to_json(game));
  require(stored && *stored == game, "a game's record is stored whole: " + to_json(game));
}

/// A client that is told anything. Its secrets are fresh, so no input could echo its own moves:
/// it makes a move when the input ascribes one to it, and hears the true echo.
class Listener {
 public:
  explicit Listener(const RuleSet& rules) : rules_(rules) {}

  void hear(std::string_view text) {
    Result<ServerMessage> message = decode_server_message(text, rules_);
    if (!message) {
      require_printable(message.error());
      return;
    }
    const Welcome* welcome = std::get_if<Welcome>(&*message);
    if (welcome != nullptr && welcome->rules != rules_) return;  // A `Client` would end here.
    News* news = std::get_if<News>(&*message);
    Event* event = news == nullptr ? nullptr : std::get_if<Event>(&news->item);
    if (event != nullptr && event->by == player_.seat()) adopt(event->act);
    player_.receive(*message);
    for (const Player::ChatLine& line : player_.chat()) require_printable(line.text);
  }

  void finish() {
    player_.lose_server();
    for (const Record& game : player_.take_games()) require_true_record(game);
  }

 private:
  void adopt(Act& act) {
    if (std::holds_alternative<Rematch>(act)) player_.ask_rematch();
    Move* move = std::get_if<Move>(&act);
    if (move == nullptr) return;
    if (std::holds_alternative<Commit>(*move))
      player_.place(rules_.is_classic() ? test::sample_fleet() : test::some_fleet(rules_));
    if (const Fire* fire = std::get_if<Fire>(move)) player_.fire(fire->cell);
    if (const Salvo* salvo = std::get_if<Salvo>(move)) player_.fire(salvo->cells);
    if (*move == Move(Forfeit{Reason::resigned})) player_.forfeit(Reason::resigned);
    for (const Act& sent : player_.take_mail()) {
      if (const Move* made = std::get_if<Move>(&sent)) made_.push_back(*made);
    }
    if (made_.empty() || made_.front().index() != move->index()) return;
    *move = made_.front();
    made_.pop_front();
  }

  RuleSet rules_;
  Player player_;
  std::deque<Move> made_;
};

}  // namespace

void messages(std::string_view bytes) {
  const RuleSet rules = TranscriptLine::parse(bytes.substr(0, bytes.find('\n'))).rules();
  TranscriptServer server(rules);
  Listener listener(rules);
  for (const auto part : std::views::split(bytes, '\n')) {
    const TranscriptLine line = TranscriptLine::parse({part.begin(), part.end()});
    if (line.verb == "gets") listener.hear(line.text);
    server.perform(line);
  }
  listener.finish();

  // The room in a window waits without limit until its own host has come.
  const Hello host{.secret = TranscriptServer::host_secret(), .rules = rules};
  // No line of the input can name a connection with a space.
  server.perform({"the owner", "says", encode(ClientMessage(host))});
  server.wait(std::chrono::minutes(20));
  require(server.is_empty(), "the server keeps nothing of those who have gone");
  for (const auto& [who, texts] : server.sent) {
    for (const std::string& text : texts) {
      const Result<ServerMessage> message = decode_server_message(text, rules);
      require(static_cast<bool>(message), "a client can read all that the server sends: " + text);
    }
  }
  for (const Record& game : server.games) require_true_record(game);
}

void invitations(std::string_view bytes) {
  if (const std::optional<Invitation> invitation = Invitation::parse(bytes)) {
    const std::string link = invitation->link();
    require_printable(link);
    require(Invitation::parse(link) == invitation, "a link survives being passed on: " + link);
  }
  if (const std::optional<Invitation> base = Invitation::parse_base(bytes)) {
    Invitation whole = *base;
    whole.code = "0123456789abcdef";
    require(Invitation::parse(whole.link()) == whole, "a server's links lead to it");
  }
  if (const std::optional<Address> address = Address::parse(bytes)) {
    require(Address::parse(address->text()) == address, "an address survives being shown");
  }
}

}  // namespace seabattle::fuzz
