// tests/outside has seats that the released page really stored. These are the edges of its format.

#include <nlohmann/json.hpp>

#include "net/simulated_server.h"
#include "saves/page_seat1.h"
#include "support/files.h"

namespace seabattle::net {
namespace {

nlohmann::json page_seat_in_battle() {
  return nlohmann::json::parse(
      test::read_file(test::source_file("tests/fuzz/inputs/page_seats/battle")));
}

TEST(PageSeat, ComesBackWithItsFleetAndSendsWhatTheRoomHasNotHeard) {
  const saves::SavedSeat seat = saves::parse_page_seat1(page_seat_in_battle().dump())->seat;
  Client client = Client::restore(seat.client).value();
  EXPECT_EQ(seat.progress.score, (PerSide<int>{1, 0}));
  EXPECT_EQ(client.player().fleet(), test::sample_fleet());
  EXPECT_EQ(client.player().shots_in_flight(), std::vector<general::Cell>{test::cell("B 0")});
  EXPECT_THAT(client.player().unsaid_chat(), ::testing::ElementsAre("Привіт"));

  client.connect();
  EXPECT_EQ(std::get<Hello>(client.take_mail().at(0)).seen, 4);
  client.receive(encode(ServerMessage(Welcome{kHost, 2})), {});
  const std::vector<ClientMessage> mail = client.take_mail();
  ASSERT_EQ(mail.size(), 1U);
  EXPECT_EQ(encode(mail[0]), R"({"cell":"B 0","type":"shot"})");
}

TEST(PageSeat, OneThatWasNeverWelcomedGreetsAnewWithTheSameSecret) {
  nlohmann::json saved = page_seat_in_battle();
  for (const char* name : {"welcome", "game"}) saved.erase(name);
  saved["heard"] = saved["seen"] = 0;
  saved["unheard"] = saved["unconfirmed"] = saved["chat"] = nlohmann::json::array();
  const Hello hello = saves::parse_page_seat1(saved.dump())->seat.client.hello;
  EXPECT_EQ(hello.secret, saved["secret"].get<std::string>());
  EXPECT_EQ(hello.open.value().clock, 30s);
  EXPECT_EQ(hello.seen, std::nullopt);
}

TEST(PageSeat, OneWhoseFleetIsNotTheCommittedOneIsDamaged) {
  nlohmann::json saved = page_seat_in_battle();
  saved["game"]["draft"]["placed"][6]["origin"] = 55;
  for (const std::string& text : {saved.dump(), std::string("{}"), std::string("[")}) {
    EXPECT_EQ(saves::parse_page_seat1(text).error(), saves::Unreadable::damaged);
  }
}

}  // namespace
}  // namespace seabattle::net
