// Real clients against a real lobby, with crashes and cuts at every moment.

#include "online/client.h"

#include "base/random.h"
#include "net/simulated_server.h"
#include "saves/saved_seat.h"
#include "support/files.h"

namespace seabattle::net {
namespace {

/// Keeps two clients as the page does: each is saved after its games are kept, and before its mail
/// is sent.
class CrashingPair {
 public:
  struct Side {
    Client client;
    std::string saved;
    std::optional<Lobby::Id> id;
    std::deque<std::string> inbound;
    std::vector<Record> games;
  };

  std::vector<Record> games;
  std::vector<Side> sides;
  int restored = 0;

  explicit CrashingPair(std::uint64_t seed, const RuleSet& rules) : random_(seed) {
    sides.reserve(2);
    sides.push_back({Client({.name = "Ann", .open = RoomWish{}, .rules = rules})});
  }

  void step() {
    Side& side = sides[random_.below(static_cast<int>(sides.size()))];
    if (side.client.next_attempt()) connect(side);
    if (!side.inbound.empty()) {
      side.client.receive(side.inbound.front(), now_);
      side.inbound.pop_front();
    }
    move(side.client.player());
    const std::optional<Welcome>& welcome = side.client.player().welcome();
    if (sides.size() == 1 && welcome) {
      sides.push_back({Client({.code = welcome->code, .rules = welcome->rules})});
    }

    if (crashes(side)) return;
    for (Record& game : side.client.player().take_games()) side.games.push_back(std::move(game));
    const std::optional<Client::Saved> saved = side.client.save();
    if (saved) side.saved = saves::to_text(saves::SavedSeat{.client = *saved});
    if (!saved) side.saved.clear();
    if (crashes(side)) return;
    for (const ClientMessage& message : side.client.take_mail()) {
      lobby_.receive(*side.id, encode(message), now_);
    }
    now_ += 50ms;
    lobby_.expire(now_);
  }

 private:
  void move(Player& player) {
    if (player.stage() == Stage::placing) {
      player.say("hello");
      player.place(fleet_of(player.seat(), player.rules()));
    }
    if (player.stage() != Stage::my_turn) return;
    const general::CellSet ships = fleet_of(player.seat().other(), player.rules()).cells();
    general::CellSet unfired = player.duel()->game().view(player.seat()).unfired();
    std::vector<general::Cell> shots;
    while (std::ssize(shots) < player.duel()->game().shots_due()) {
      const bool aims = random_.below(4) > 0 && ships.meets(unfired);
      shots.push_back(random_.pick(aims ? ships & unfired : unfired));
      unfired.erase(shots.back());
    }
    player.fire(shots);
  }

  bool crashes(Side& side) {
    if (side.saved.empty() || random_.below(25) > 0) return false;
    lobby_.part(*side.id, now_);
    side.inbound.clear();
    side.client = Client::restore(saves::parse_saved_seat(side.saved)->client).value();
    ++restored;
    return true;
  }

  void connect(Side& side) {
    side.id = next_id_++;
    lobby_.arrive(*side.id, "192.0.2.1", now_);
    side.client.connect();
  }

  void deliver(Lobby::Id id, const ServerMessage& message) {
    for (Side& side : sides) {
      if (side.id == id) side.inbound.push_back(encode(message));
    }
  }

  Random random_;
  Time now_ = Time() + 24h;
  Lobby::Id next_id_ = 0;
  Lobby lobby_{{.on_game = [this](const Record& game) { games.push_back(game); }},
               {.send = [this](Lobby::Id id, const auto& message) { deliver(id, message); },
                .close = [](Lobby::Id) {}},
               now_};
};

TEST(Client, RestoredAfterACrashAtAnyMomentLosesAndDoublesNothing) {
  const std::array rule_sets{"classic", "salvo,size=12x9,ships=8-7-6-5-4,tell=ship", "classic",
                             "hasbro,tell=cells"};
  for (int seed = 0; seed < (kSanitized ? 2 : 6); ++seed) {
    CrashingPair pair(seed, test::rule_set(rule_sets[seed % rule_sets.size()]));
    const auto is_over = [](const CrashingPair::Side& side) { return !side.games.empty(); };
    for (int steps = 0; !std::ranges::all_of(pair.sides, is_over); ++steps) {
      ASSERT_LT(steps, 5000) << seed;
      pair.step();
    }
    EXPECT_GT(pair.restored, 5);
    ASSERT_EQ(pair.games.size(), 1);
    EXPECT_EQ(pair.games[0].reason, Reason::sunk);
    for (const CrashingPair::Side& side : pair.sides) {
      EXPECT_EQ(side.games, pair.games);
      EXPECT_EQ(side.client.player().chat().size(), 2);
    }
  }
}

TEST(Client, ASavedSeatOfFormat1OpensAndAChangedOneDoesNot) {
  const std::string text =
      test::read_file(test::source_file("tests/data/formats/saved_seat1.json"));
  const saves::SavedSeat seat = *saves::parse_saved_seat(text);
  Client client = Client::restore(seat.client).value();
  EXPECT_EQ(seat.server, "https://example.org/sea/");
  EXPECT_EQ(seat.progress.score, (PerSide<int>{1, 0}));
  EXPECT_EQ(client.player().fleet(), test::sample_fleet());
  EXPECT_EQ(client.player().stage(), Stage::shot_in_flight);
  EXPECT_EQ(client.player().chat().at(0).text, "Привіт");

  client.connect();
  EXPECT_EQ(std::get<Hello>(client.take_mail().at(0)).seen, 6);
  client.receive(encode(ServerMessage(Welcome{kHost, 2})), {});
  EXPECT_EQ(encode(client.take_mail().at(0)), R"({"cell":"B 0","type":"shot"})");

  std::string changed = text;
  changed.replace(text.find(test::sample_fleet().digits()), 100, test::other_fleet().digits());
  EXPECT_EQ(saves::parse_saved_seat(changed).error(), saves::Unreadable::damaged);
}

Client welcomed_client() {
  Client client({});
  client.connect();
  client.receive(encode(ServerMessage(Welcome{kGuest})), {});
  return client;
}

TEST(Client, AFinishedGameIsGivenOnceWhetherItWasSavedBeforeOrAfterItWasTaken) {
  Client client = welcomed_client();
  client.receive(encode(ServerMessage(News{1, Start{}})), {});
  client.receive(encode(ServerMessage(News{2, Event{kHost, Forfeit{Reason::resigned}}})), {});
  const auto games_after_restart = [&client] {
    const std::string text = saves::to_text(saves::SavedSeat{.client = client.save().value()});
    return Client::restore(saves::parse_saved_seat(text)->client)->player().take_games();
  };
  const std::vector<Record> untaken = games_after_restart();
  EXPECT_THAT(untaken, ::testing::ElementsAre(ends(kGuest, Reason::resigned)));
  EXPECT_EQ(client.player().take_games(), untaken);
  EXPECT_TRUE(games_after_restart().empty());
}

TEST(Client, AHostWhoWaitsForAGuestKeepsTryingForAsLongAsTheRoomIsKept) {
  Client client({.open = RoomWish{}});
  client.connect();
  client.receive(encode(ServerMessage(Welcome{kHost})), {});
  client.lose_connection(Client::End::closed, {});
  EXPECT_EQ(client.countdown().value().end, Time() + 15min);
}

TEST(Client, TriesAgainEverMoreSlowlyUntilTheGraceEnds) {
  Client client = welcomed_client();
  Time now;
  int attempts = 0;
  for (client.lose_connection(Client::End::closed, now); client.next_attempt(); ++attempts) {
    EXPECT_EQ(client.countdown().value().end, Time() + kGrace);
    now = *client.next_attempt();
    client.connect();
    client.lose_connection(Client::End::refused, now);
  }
  EXPECT_EQ(client.end(), Client::End::out_of_reach);
  EXPECT_EQ(now, Time() + kGrace);
  EXPECT_THAT(attempts, ::testing::AllOf(::testing::Gt(60), ::testing::Lt(80)));
}

TEST(Client, EndsOnWhatNoHonestRoomSays) {
  for (const ServerMessage& wrong : {ServerMessage(News{2, Start{}}), ServerMessage(Ping{1}),
                                     ServerMessage(Refusal{Why::expired})}) {
    Client client = welcomed_client();
    client.receive(encode(wrong), {});
    EXPECT_EQ(client.end(), Client::End::not_a_game);
  }
}

}  // namespace
}  // namespace seabattle::net
