// Real clients and a real server, with a network between them that keeps failing.

#include "engine/placement.h"
#include "net/venue.h"
#include "server/server.h"
#include "support/child.h"
#include "support/proxy.h"
#include "transport/reconnecting_client.h"

namespace seabattle::net {
namespace {

constexpr int kCutGames = kSanitized ? 50 : 1000;
constexpr int kCutGamesAtOnce = 50;

/// The whole game that a seed dictates. Half the shots are aimed, which keeps it short.
Record seeded_game(int seed) {
  Random random(derived_seed(7, seed));
  Record record{.players = {std::to_string(seed), "guest"}};
  for (const Side side : kSides) record.fleets[side] = uniform_fleet(random);
  while (!record.game.winner()) {
    const Fleet& target = *record.fleets[record.game.turn().other()];
    const CellSet fired = record.game.view(record.game.turn()).fired();
    const Cell cell = random.pick(random.below(2) == 0 ? target.cells() - fired : ~fired);
    record.game.play(cell, target.answer(cell, fired));
  }
  record.winner = record.game.winner();
  return record;
}

class CutGames {
 public:
  struct Seat {
    Player player;
    std::shared_ptr<Line> line;
    std::vector<Record> games;
  };

  struct Table {
    Record script;
    PerSide<Seat> seats;
  };

  std::deque<Table> tables;
  int interruptions = 0;

  explicit CutGames(std::uint16_t port) : address_{"127.0.0.1", port} {
    for (int i = 0; i < kCutGamesAtOnce; ++i) begin_next();
    context_.run();
  }
  CutGames(const CutGames&) = delete;
  CutGames& operator=(const CutGames&) = delete;
  ~CutGames() { tables.clear(); }  // The lines must go before their loop.

 private:
  void begin_next() {
    if (tables.size() == kCutGames) return;
    dial(tables.emplace_back(Table{seeded_game(static_cast<int>(tables.size()))}), kHost, "");
  }

  void dial(Table& table, Side side, const std::string& code) {
    Hello hello{.name = table.script.players[side]};
    if (side == kHost) hello.open.emplace();
    table.seats[side].line =
        Line::dial(context_, {address_, code}, hello,
                   {.on_message = [&, side](const auto& message) { hear(table, side, message); },
                    .on_end =
                        [this, side](Connection::End how) {
                          EXPECT_EQ(how, Connection::End::closed);
                          if (side == kHost) begin_next();
                        },
                    .on_interruption = [this](Seconds) { ++interruptions; }});
  }

  void hear(Table& table, Side side, const ServerMessage& message) {
    auto& [player, line, games] = table.seats[side];
    player.receive(message);
    if (player.welcome() && !table.seats[kGuest].line) dial(table, kGuest, player.welcome()->code);
    if (player.stage() == Stage::placing) {
      player.say("good luck");
      player.place(*table.script.fleets[side]);
    }
    if (player.stage() == Stage::my_turn) {
      player.fire(table.script.game.shots().at(player.duel()->game().shots().size()).cell);
    }
    if (player.over()) player.leave();
    for (const Act& act : player.take_mail()) line->send(act);
    for (Record& game : player.take_games()) games.push_back(std::move(game));
    if (const auto* refusal = std::get_if<Refusal>(&message)) {
      EXPECT_EQ(refusal->kind, Why::gone) << refusal->text;
    }
  }

  Address address_;
  boost::asio::io_context context_{1};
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

  ASSERT_EQ(played.tables.size(), kCutGames);
  for (const CutGames::Table& table : played.tables) {
    Record truth = table.script;
    SCOPED_TRACE("seed " + truth.players[kHost]);
    truth.date = kept[truth.players[kHost]].at(0).date;
    ASSERT_EQ(kept[truth.players[kHost]], std::vector{truth});
    for (const CutGames::Seat& seat : table.seats) {
      ASSERT_EQ(seat.games, std::vector{truth});
      ASSERT_EQ(seat.player.lines_said(), 2);
    }
  }
  EXPECT_GT(played.interruptions, 5 * kCutGames);
  EXPECT_GT(proxy.cuts(), played.interruptions + kCutGames) << "handshakes must be cut too";
  std::cout << proxy.cuts() << " cuts in " << kCutGames << " games\n";
}

}  // namespace
}  // namespace seabattle::net
