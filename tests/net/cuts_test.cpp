// Real clients and a real server, with a network between them that keeps failing.

#include "engine/placement.h"
#include "net/simulated_server.h"
#include "server/server.h"
#include "support/child.h"
#include "support/proxy.h"
#include "transport/reconnecting_client.h"

namespace seabattle::net {
namespace {

constexpr int kCutGamesAtOnce = 50;

// Sockets are far slower under Wine.
int cut_games() { return kSanitized || test::on_windows() ? 50 : 1000; }

/// The whole game that a seed dictates. Half the shots are aimed, which keeps it short.
Record seeded_game(int seed) {
  Random random(derived_seed(7, seed));
  Record record{.players = {std::to_string(seed), "guest"}};
  for (const Side side : kSides) record.fleets[side] = uniform_fleet(random);
  while (!record.game.winner()) {
    const general::Fleet& target = *record.fleets[record.game.turn().other()];
    const general::CellSet unfired = record.game.view(record.game.turn()).unfired();
    const general::Cell cell =
        random.pick(random.below(2) == 0 ? target.cells() & unfired : unfired);
    record.game.fire(cell, target);
  }
  record.winner = record.game.winner();
  return record;
}

class CutGames {
 public:
  struct Seat {
    std::optional<ReconnectingClient> connection;
    std::vector<Record> games;
    bool was_welcomed = false;
    bool has_ended = false;
  };

  struct Table {
    Record script;
    PerSide<Seat> seats;
  };

  std::deque<Table> tables;
  int interruptions = 0;

  explicit CutGames(std::uint16_t port) : address_{"127.0.0.1", port} {
    for (int i = 0; i < kCutGamesAtOnce; ++i) begin_next();
    loop_.run();
  }
  CutGames(const CutGames&) = delete;
  CutGames& operator=(const CutGames&) = delete;
  ~CutGames() { tables.clear(); }  // The clients must go before their loop.

 private:
  void begin_next() {
    if (std::ssize(tables) == cut_games()) return;
    const Record script = seeded_game(static_cast<int>(tables.size()));
    tables.emplace_back().script = script;
    dial(tables.back(), kHost, "");
  }

  void dial(Table& table, Side side, const std::string& code) {
    Hello hello{.name = table.script.players[side], .code = code};
    if (side == kHost) hello.open.emplace();
    table.seats[side].connection.emplace(
        loop_, Invitation{address_}, Client(hello),
        [this, &table, side](Client& client) { play(table, side, client); });
  }

  void play(Table& table, Side side, Client& client) {
    Seat& seat = table.seats[side];
    Player& player = client.player();
    if (seat.was_welcomed && client.next_attempt()) ++interruptions;
    seat.was_welcomed = client.is_welcomed();
    if (side == kHost && player.welcome() && !table.seats[kGuest].connection)
      dial(table, kGuest, player.welcome()->code);
    if (player.stage() == Stage::placing) {
      player.say("good luck");
      player.place(*table.script.fleets[side]);
    }
    if (player.stage() == Stage::my_turn) {
      player.fire(table.script.game.shots().at(player.duel()->game().shots().size()).cell);
    }
    if (player.over()) player.leave();
    for (Record& game : player.take_games()) seat.games.push_back(std::move(game));
    if (!client.end() || seat.has_ended) return;
    seat.has_ended = true;
    EXPECT_EQ(client.end(), Client::End::closed);
    if (side == kHost) begin_next();
  }

  Address address_;
  EventLoop loop_;
};

TEST(Cuts, EverySeededGameEndsWithTheTrueRecordOnBothSidesAndTheServer) {
  std::map<std::string, std::vector<Record>> kept;
  std::unique_ptr<Server> server = *Server::listen(
      {"127.0.0.1", 0},
      {.on_game = [&](const Record& game) { kept[game.players[kHost]].push_back(game); }});
  const test::Proxy proxy(server->own_invitation().address.port, 1);
  const CutGames played(proxy.port());
  EXPECT_TRUE(test::eventually([&] { return server->rooms() == 0; }));
  server.reset();

  ASSERT_EQ(std::ssize(played.tables), cut_games());
  for (const CutGames::Table& table : played.tables) {
    Record truth = table.script;
    SCOPED_TRACE("seed " + truth.players[kHost]);
    truth.date = kept[truth.players[kHost]].at(0).date;
    ASSERT_EQ(kept[truth.players[kHost]], std::vector{truth});
    for (const CutGames::Seat& seat : table.seats) {
      ASSERT_EQ(seat.games, std::vector{truth});
      ASSERT_EQ(seat.connection->client().player().lines_said(), 2);
    }
  }
  EXPECT_GT(played.interruptions, 5 * cut_games());
  EXPECT_GT(proxy.cuts(), played.interruptions + cut_games()) << "handshakes must be cut too";
  std::cout << proxy.cuts() << " cuts in " << cut_games() << " games\n";
}

}  // namespace
}  // namespace seabattle::net
