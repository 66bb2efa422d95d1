// Each version of the protocol is a promise. Later servers and clients may add fields and types.

#include "net/transcript.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "record/audit.h"
#include "support/files.h"
#include "support/samples.h"

namespace seabattle::net {
namespace {

std::vector<TranscriptLine> transcript(const std::string& name) {
  std::vector<TranscriptLine> lines;
  for (const std::string& line :
       test::lines_of(test::read_file(test::source_file("tests/data/formats/" + name)))) {
    lines.push_back(TranscriptLine::parse(line));
  }
  return lines;
}

/// Whether `actual` has every field of `promised`, with the same value unless it is a date.
bool keeps(const std::string& actual, const std::string& promised) {
  const auto found = nlohmann::json::parse(actual);
  const auto wanted = nlohmann::json::parse(promised);
  return std::ranges::all_of(wanted.get_ref<const nlohmann::json::object_t&>(), [&](auto& field) {
    return found.contains(field.first) &&
           (field.first == "date" || found[field.first] == field.second);
  });
}

void expect_answers(const std::vector<TranscriptLine>& lines, TranscriptServer& server) {
  for (const TranscriptLine& line : lines) {
    server.perform(line);
    if (line.verb != "gets") continue;
    std::deque<std::string>& sent = server.sent[line.who];
    ASSERT_FALSE(sent.empty()) << line.who << " lacks " << line.text;
    ASSERT_PRED2(keeps, sent.front(), line.text) << line.who;
    sent.pop_front();
  }
  for (const auto& [who, unexpected] : server.sent) EXPECT_THAT(unexpected, ::testing::IsEmpty());
  for (const Record& game : server.games) EXPECT_FALSE(audit(game));
}

TEST(Transcript, TheServerStillAnswersVersionOneAsItDid) {
  TranscriptServer server({});
  expect_answers(transcript("network1.txt"), server);
  ASSERT_EQ(server.games.size(), 2U);
  EXPECT_EQ(server.games[0].reason, Reason::sunk);
  EXPECT_EQ(server.games[0].winner, kHost);
  EXPECT_EQ(server.games[0].fleets[kHost], test::sample_fleet());
  EXPECT_EQ(server.games[1].reason, Reason::resigned);
}

TEST(Transcript, TheServerStillAnswersVersionTwoAsItDid) {
  const std::vector<TranscriptLine> lines = transcript("network2.txt");
  TranscriptServer server(lines.front().rules());
  expect_answers(lines, server);
  ASSERT_EQ(server.games.size(), 2U);
  EXPECT_EQ(server.games[0].reason, Reason::sunk);
  EXPECT_EQ(server.games[0].winner, kHost);
  EXPECT_EQ(server.games[0].fleets[kGuest].value().marks(), "bbaa00000000000c0000");
  EXPECT_EQ(server.games[1].game.rules(), lines.front().rules());
}

TEST(Transcript, AClientStillReadsAndWritesEveryMessageOfBothVersions) {
  for (const char* name : {"network1.txt", "network2.txt"}) {
    const std::vector<TranscriptLine> lines = transcript(name);
    const RuleSet rules = lines.front().rules();
    for (const TranscriptLine& line : lines) {
      if (line.verb == "gets") {
        EXPECT_PRED2(keeps, encode(*decode_server_message(line.text, rules)), line.text);
      } else if (line.verb == "says") {
        EXPECT_PRED2(keeps, encode(*decode_client_message(line.text, rules)), line.text);
      }
    }
  }
}

}  // namespace
}  // namespace seabattle::net
