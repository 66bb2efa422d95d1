// A client that asks for an opponent, and one whose server outlives a restart.

#include <gmock/gmock.h>

#include "online/client.h"

namespace seabattle::net::client_pairing {
namespace {

using End = Client::End;
using Kind = Refusal::Kind;

constexpr Seconds kDowntime{15 * 60};
constexpr Seconds kAbsence{60};
const Seeking ann_seeking{"Ann", {7, 1500, true}};

void tell(Client& client, const ServerMessage& message, Time now = {}) {
  client.receive(encode(message), now);
}

Client greeting(const Hello& hello = {.name = "Ann", .pair = PairWish{}}) {
  Client client(hello);
  client.connect();
  client.take_mail();
  return client;
}

Client seeker() {
  Client client = greeting();
  tell(client, ann_seeking);
  return client;
}

Welcome lasting_welcome() {
  return {.seat = kGuest, .grace = kDowntime, .neutral = true, .paired = true, .absence = kAbsence};
}

Client in_a_game() {
  Client client = seeker();
  tell(client, lasting_welcome());
  tell(client, News{1, Start{.billing = Billing{12, true, {Card{3, 1640}, ann_seeking.card}}}});
  return client;
}

/// Nothing listens until `end`. Gives the time of the last attempt.
Time fail_to_connect(Client& client, Time end = Time::max()) {
  Time now;
  while (client.next_attempt() && *client.next_attempt() < end) {
    now = *client.next_attempt();
    client.connect();
    client.lose_connection(End::refused, now);
  }
  return now;
}

TEST(PairedClient, SeeksAnswersPingsAndIsThenSeated) {
  Client client = seeker();
  EXPECT_EQ(client.player().stage(), Player::Stage::seeking);
  EXPECT_EQ(client.player().seeking().value().card, ann_seeking.card);
  EXPECT_FALSE(client.countdown());
  tell(client, Ping{});
  EXPECT_TRUE(std::holds_alternative<Pong>(client.take_mail().at(0)));

  client = in_a_game();
  EXPECT_EQ(client.player().stage(), Player::Stage::placing);
  EXPECT_EQ(client.player().billing().value().cards[kHost].rating, 1640);
}

TEST(PairedClient, EndsOnASeekingThatIsNotDue) {
  for (Client client : {greeting({.code = "0123456789abcdef"}), in_a_game()}) {
    tell(client, ann_seeking);
    EXPECT_EQ(client.end(), End::not_a_game);
  }
}

TEST(PairedClient, StopsLookingAtOnce) {
  Client client = seeker();
  client.player().leave();
  client.hang_up();
  EXPECT_EQ(client.end(), End::closed);
  EXPECT_TRUE(client.take_mail().empty());
}

TEST(PairedClient, AsksAgainWithTheSameSecretAfterABreak) {
  Client client = seeker();
  const std::string hello = encode(ClientMessage(client.hello()));
  client.lose_connection(End::unreachable, {});
  EXPECT_EQ(client.player().stage(), Player::Stage::seeking);
  client.connect();
  EXPECT_EQ(encode(client.take_mail().at(0)), hello);
  // It was paired while the connection was down.
  tell(client, lasting_welcome());
  EXPECT_TRUE(client.is_welcomed());
}

TEST(PairedClient, TakesSilenceForAWrongAddressUnlessItExpectsAServer) {
  Client stranger = greeting();
  stranger.lose_connection(End::refused, {});
  EXPECT_EQ(stranger.end(), End::refused);

  Client told = greeting();
  told.expect_server();
  for (Client client : {told, seeker()}) {
    client.lose_connection(End::refused, {});
    EXPECT_EQ(fail_to_connect(client), Time() + kGrace);
    EXPECT_EQ(client.end(), End::refused);
  }
}

TEST(PairedClient, IsPatientAnewAfterEachRestart) {
  Client client = seeker();
  client.lose_connection(End::closed, {});
  const Time back = fail_to_connect(client, Time() + kGrace - Seconds(10));
  client.connect();
  tell(client, ann_seeking, back);
  client.lose_connection(End::closed, back);
  EXPECT_EQ(fail_to_connect(client), back + kGrace);
}

TEST(PairedClient, OutwaitsAServerThatStopsOnlyWhileItHasNoSeat) {
  Client waiting = seeker();
  tell(waiting, Refusal{Kind::stopping});
  EXPECT_TRUE(waiting.next_attempt());
  EXPECT_FALSE(waiting.player().refusal());

  for (Client client : {greeting(), in_a_game()}) {
    tell(client, Refusal{Kind::stopping});
    EXPECT_EQ(client.end(), End::closed);
  }
}

TEST(PairedClient, TakesAClubsRefusalAsFinal) {
  for (const Kind why : {Kind::bad_name, Kind::name_taken, Kind::banned, Kind::registration_closed,
                         Kind::disk_full, Kind::wrong_code}) {
    Client client = seeker();
    tell(client, Refusal{why});
    EXPECT_FALSE(client.next_attempt());
    EXPECT_EQ(client.player().stage(), Player::Stage::turned_away);
    EXPECT_EQ(client.player().refusal().value().kind, why);
  }
}

TEST(PairedClient, ShowsTheVerdictOnlyOnceTheGameIsOverAndUntilTheRematch) {
  Client client = in_a_game();
  tell(client, Archived{345, kGuest, Reason::resigned});
  EXPECT_FALSE(client.player().archived());
  tell(client, News{2, Event{kHost, Forfeit{Reason::resigned}}});
  EXPECT_EQ(client.player().archived().value().game, 345);

  client.player().ask_rematch();
  tell(client, News{3, Start{}});
  tell(client, News{4, Event{kHost, Forfeit{Reason::resigned}}});
  EXPECT_TRUE(client.player().over());
  EXPECT_FALSE(client.player().archived());
}

TEST(PairedClient, CountsDownTheAbsenceAndThenTriesForTheWholeGrace) {
  Client client = in_a_game();
  client.lose_connection(End::closed, {});
  EXPECT_EQ(client.countdown().value().kind, Client::Countdown::Kind::own_return);
  EXPECT_EQ(client.countdown().value().end, Time() + kAbsence);
  EXPECT_FALSE(client.countdown().value().is_for_restart);
  fail_to_connect(client, Time() + kAbsence + Seconds(5));
  EXPECT_EQ(client.countdown().value().end, Time() + kDowntime);
  EXPECT_TRUE(client.countdown().value().is_for_restart);

  EXPECT_EQ(fail_to_connect(client), Time() + kDowntime);
  EXPECT_EQ(client.end(), End::out_of_reach);
  EXPECT_EQ(client.player().record().winner, std::nullopt);
}

TEST(PairedClient, GoesOnAfterALongDowntimeAndCountsTheNextAbsenceAfresh) {
  Client client = in_a_game();
  client.lose_connection(End::closed, {});
  const Time back = fail_to_connect(client, Time() + kDowntime - Seconds(10));
  client.connect();
  EXPECT_EQ(std::get<Hello>(client.take_mail().at(0)).seen, 1);
  tell(client, lasting_welcome(), back);
  EXPECT_EQ(client.player().stage(), Player::Stage::placing);
  EXPECT_FALSE(client.countdown());

  client.lose_connection(End::closed, back);
  EXPECT_EQ(client.countdown().value().end, back + kAbsence);
}

TEST(PairedClient, LosesIfTheServerWasRunningAllThroughItsAbsence) {
  Client client = in_a_game();
  client.lose_connection(End::unreachable, {});
  client.connect();
  tell(client, Refusal{Kind::expired}, Time() + (2 * kAbsence));
  EXPECT_EQ(client.player().record().winner, kHost);
}

}  // namespace
}  // namespace seabattle::net::client_pairing
