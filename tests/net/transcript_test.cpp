// Version 1 of the protocol is a promise. Later servers and clients may add fields and types.

#include "net/transcript.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "record/audit.h"
#include "support/files.h"
#include "support/samples.h"

namespace seabattle::net {
namespace {

std::vector<TranscriptLine> version_one() {
  std::vector<TranscriptLine> lines;
  for (const std::string& line :
       test::lines_of(test::read_file(test::source_file("tests/data/formats/network1.txt")))) {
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

TEST(Transcript, TheServerStillAnswersVersionOneAsItDid) {
  TranscriptServer server;
  for (const TranscriptLine& line : version_one()) {
    server.perform(line);
    if (line.verb != "gets") continue;
    std::deque<std::string>& sent = server.sent[line.who];
    ASSERT_FALSE(sent.empty()) << line.who << " lacks " << line.text;
    ASSERT_PRED2(keeps, sent.front(), line.text) << line.who;
    sent.pop_front();
  }
  for (const auto& [who, unexpected] : server.sent) EXPECT_THAT(unexpected, ::testing::IsEmpty());
  ASSERT_EQ(server.games.size(), 2U);
  EXPECT_EQ(server.games[0].reason, Reason::sunk);
  EXPECT_EQ(server.games[0].winner, kHost);
  EXPECT_EQ(server.games[0].fleets[kHost], test::sample_fleet());
  EXPECT_EQ(server.games[1].reason, Reason::resigned);
  for (const Record& game : server.games) EXPECT_FALSE(audit(game));
}

TEST(Transcript, AClientStillReadsAndWritesEveryMessageOfVersionOne) {
  for (const TranscriptLine& line : version_one()) {
    if (line.verb == "gets") {
      EXPECT_PRED2(keeps, encode(*decode_server_message(line.text)), line.text);
    } else if (line.verb == "says") {
      EXPECT_PRED2(keeps, encode(*decode_client_message(line.text)), line.text);
    }
  }
}

}  // namespace
}  // namespace seabattle::net
