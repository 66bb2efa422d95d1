// Real clients against a real lobby: no line that a player has typed is lost, or said twice.

#include "net/simulated_server.h"
#include "online/client.h"
#include "saves/saved_seat.h"

namespace seabattle::net {
namespace {

using ::testing::ElementsAre;

class ChatQueue : public ::testing::Test {
 protected:
  struct Seat {
    Client client;
    std::optional<Lobby::Id> id;
    std::deque<std::string> inbound;
  };

  ChatQueue() {
    connect(ann);
    bob.client = Client({.name = "\u2066Bob\u2069", .code = ann.client.player().welcome()->code});
    connect(bob);
  }

  void connect(Seat& seat) {
    seat.id = next_id++;
    lobby.arrive(*seat.id, "192.0.2.1", now);
    seat.client.connect();
    settle();
  }

  void cut(Seat& seat) {
    lobby.part(*seat.id, now);
    seat.id.reset();
    seat.inbound.clear();
    seat.client.lose_connection(Client::End::closed, now);
  }

  void send(Seat& seat) {
    for (const ClientMessage& message : seat.client.take_mail()) {
      if (seat.id) lobby.receive(*seat.id, encode(message), now);
    }
  }

  void settle() {
    do {
      for (Seat* seat : {&ann, &bob}) {
        for (const std::string& text : std::exchange(seat->inbound, {})) {
          seat->client.receive(text, now);
        }
        send(*seat);
      }
    } while (!ann.inbound.empty() || !bob.inbound.empty());
  }

  void wait(Seconds time) {
    for (const Time end = now + time; now < end; now += 1s) {
      lobby.expire(now);
      settle();
    }
  }

  /// Ann types the numbers from 1, and they are given back.
  std::vector<std::string> type_lines(int count) {
    std::vector<std::string> lines;
    for (int line = 1; line <= count; ++line) {
      EXPECT_TRUE(ann.client.player().say(lines.emplace_back(std::to_string(line))));
    }
    return lines;
  }

  static std::vector<std::string> chat_of(const Seat& seat) {
    std::vector<std::string> lines;
    for (const Player::ChatLine& line : seat.client.player().chat()) lines.push_back(line.text);
    return lines;
  }

  static Client reloaded(const Client::Saved& saved) {
    const std::string text = saves::to_text(saves::SavedSeat{.client = saved});
    return Client::restore(saves::parse_saved_seat(text)->client).value();
  }

  Time now = Time() + 24h;
  Lobby::Id next_id = 0;
  Seat ann{Client({.name = "Ann", .open = RoomWish{}})};
  Seat bob{Client({})};
  Lobby lobby{{},
              {.send =
                   [this](Lobby::Id id, const ServerMessage& message) {
                     (ann.id == id ? ann : bob).inbound.push_back(encode(message));
                   },
               .close = [](Lobby::Id) {}},
              now};
};

TEST_F(ChatQueue, LinesTypedWithoutAConnectionWaitAndOutliveAReload) {
  cut(ann);
  const std::vector<std::string> lines = type_lines(3);
  wait(30s);
  ann.client = reloaded(ann.client.save().value());
  EXPECT_THAT(ann.client.player().unsaid_chat(), ElementsAre("1", "2", "3"));
  connect(ann);
  EXPECT_EQ(chat_of(bob), lines);
  EXPECT_EQ(chat_of(ann), lines);
  EXPECT_TRUE(ann.client.player().unsaid_chat().empty());
}

TEST_F(ChatQueue, LinesOverTheRateComeLaterInTheirOrder) {
  const std::vector<std::string> lines = type_lines(30);
  settle();
  EXPECT_EQ(chat_of(bob).size(), 10U);
  wait(40s);
  EXPECT_EQ(chat_of(bob), lines);
  EXPECT_EQ(ann.client.player().stage(), Stage::placing);
}

TEST_F(ChatQueue, ACutBeforeTheEchoOrTheRefusalLosesAndDoublesNothing) {
  const std::vector<std::string> lines = type_lines(20);
  for (int round = 0; round < 4; ++round) {
    send(ann);
    cut(ann);
    connect(ann);
    now += 3s;
    lobby.expire(now);
    for (const std::string& text : std::exchange(ann.inbound, {})) ann.client.receive(text, now);
  }
  wait(30s);
  EXPECT_EQ(chat_of(bob), lines);
}

TEST_F(ChatQueue, AFullQueueLeavesTheLineWithItsWriter) {
  cut(ann);
  type_lines(Player::UnsaidChat::kMostLines);
  EXPECT_FALSE(ann.client.player().say("one more"));
  connect(ann);
  EXPECT_TRUE(ann.client.player().say("one more"));
  wait(60s);
  EXPECT_EQ(chat_of(bob).size(), Player::UnsaidChat::kMostLines + 1);
}

TEST_F(ChatQueue, LastWordsGoBeforeTheLeave) {
  const std::vector<std::string> lines = type_lines(3);
  ann.client.player().leave();
  settle();
  EXPECT_EQ(chat_of(bob), lines);
  EXPECT_TRUE(bob.client.player().is_deserted());
}

TEST_F(ChatQueue, ASeatThatTheFirstReleaseSavedWithALineOnItsWayGoesOn) {
  cut(ann);
  Client::Saved saved = ann.client.save().value();
  saved.unheard.emplace_back(Chat{"from before"});  // That release had no queue.
  ann.client = reloaded(saved);
  connect(ann);
  EXPECT_THAT(chat_of(ann), ElementsAre("from before"));
  EXPECT_EQ(ann.client.player().stage(), Stage::placing);
}

TEST_F(ChatQueue, DirectionMarksAreLeftOutOfLinesAndNames) {
  ann.client.player().say("call \u202a+380 44\u202c");
  ann.client.player().say("\u202a \u202c");
  settle();
  EXPECT_THAT(chat_of(bob), ElementsAre("call +380 44"));
  EXPECT_TRUE(ann.client.player().unsaid_chat().empty());
  EXPECT_EQ(ann.client.player().record().players[kGuest], "Bob");
}

}  // namespace
}  // namespace seabattle::net
