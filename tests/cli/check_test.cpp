#include <gmock/gmock.h>

#include "base/json.h"
#include "support/commands.h"
#include "support/regex.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

struct Flaw {
  std::string script;
  std::string game;
  std::string requirement;
  std::string cause;
};

std::ostream& operator<<(std::ostream& out, const Flaw& flaw) { return out << flaw.requirement; }

class CheckFinds : public ::testing::TestWithParam<Flaw> {};

TEST_P(CheckFinds, TheRequirementAndItsCause) {
  const Flaw& flaw = GetParam();
  const Finished check =
      seabattle({"check", scripted(flaw.script), "--only", flaw.game, "--startup", "0", "--json"});
  EXPECT_EQ(check.status, 1);
  const auto result = *parse_json(check.out);
  EXPECT_EQ(result["requirements"][flaw.requirement], "failed");
  EXPECT_THAT(result["failures"][0]["cause"].get<std::string>(), HasSubstr(flaw.cause));
}

INSTANTIATE_TEST_SUITE_P(Each, CheckFinds,
                         ::testing::Values(Flaw{"'arrange=instead:" + std::string(100, '0') + "\n'",
                                                "1", "fleet", "neighbours"},
                                           Flaw{"'2=print:hello\n'", "1", "format", "exact forms"},
                                           Flaw{"'2=instead: '", "3", "format", "waits for Shoot!"},
                                           Flaw{"9=stick", "1", "repeats", "remember"},
                                           Flaw{"arrange=buffer", "1", "flushing", "Flush"},
                                           Flaw{"1=sleep:1600", "1", "time", "too long"},
                                           Flaw{"start=sleep:1600", "1", "time", "to start"},
                                           Flaw{"2=work:3600000", "3", "time", "stuck in a loop"},
                                           Flaw{"verdict=exit:1", "4", "exit-status", "\"Lose\""},
                                           Flaw{"verdict=drain", "3", "exit-status", "\"Win!\""},
                                           Flaw{"'1=print:J 9\n' verdict=exit:1", "2",
                                                "exit-status", "before it was asked"},
                                           Flaw{"100=exit:1", "5", "exit-status", "crashed"},
                                           Flaw{"verdict=hang", "6", "end-of-input",
                                                "failed read"}));

TEST(Check, PassesACorrectBotAndWarnsOfWhatOnlyALenientRefereeAccepts) {
  const Finished check =
      seabattle({"check", scripted("start=crlf"), "--games", "6", "--time-limit", "60"});
  EXPECT_EQ(check.status, 0);
  EXPECT_THAT(check.out, ::testing::Not(contains_regex("failed|not reached")));
  EXPECT_EQ(check.out.find("Warning: it printed a CRLF") == std::string::npos, on_windows());
  EXPECT_THAT(check.out, HasSubstr("same fleet"));
}

TEST(Check, NeverSinksShipsThatTouch) {
  const Scratch scratch;
  for (const char* seed : {"1", "3", "4"}) {
    seabattle({"check", scripted("start=log:" + scratch / "lines"), "--only", "3", "--seed", seed});
    EXPECT_THAT(read_file(scratch / "lines"), ::testing::Not(HasSubstr("Kill\nKill\n"))) << seed;
    EXPECT_THAT(read_file(scratch / "lines"), ::testing::EndsWith("Win!\n")) << seed;
  }
}

TEST(Check, AFailureComesWithATranscriptAndACommandThatRepeatsIt) {
  const Finished check = seabattle({"check", scripted("7=stick"), "--games", "1"});
  EXPECT_THAT(check.out, HasSubstr("> G 0\n"));
  if (on_windows()) GTEST_SKIP() << "tests/windows/ gives such a command to cmd.exe";
  const std::string command = check.out.substr(check.out.find("To repeat: ") + 11);
  EXPECT_THAT(run({"sh", "-c", command}).out, HasSubstr("shot 8: it printed \"G 0\""));
}

}  // namespace
}  // namespace seabattle::test
