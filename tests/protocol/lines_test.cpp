#include <gmock/gmock.h>

#include <algorithm>

#include "protocol/bot_lines.h"
#include "protocol/line_buffer.h"
#include "protocol/referee_lines.h"
#include "support/files.h"
#include "support/samples.h"

namespace seabattle::protocol {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using namespace std::string_literals;

std::string understood(std::string_view text) {
  const std::optional<RefereeLine> line = parse_referee_line(text);
  return line ? to_text(*line) : "ignored";
}

std::string fleet_from(BotReader& reader, const std::string& text) {
  for (const std::string& line : test::lines_of(text)) {
    if (const auto fleet = reader.read_fleet(line)) {
      return *fleet ? (*fleet)->marks() : fleet->error().text;
    }
  }
  return "incomplete";
}

std::string shot_from(BotReader& reader, std::string_view line) {
  const Result<general::Cell> shot = reader.read_shot(line).value();
  return shot ? to_string(*shot) : shot.error().text;
}

std::string field(std::size_t digits_a_line, const std::string& gap, const std::string& end) {
  std::string text;
  for (std::size_t i = 0; i < test::kFleetDigits.size(); ++i) {
    text += test::kFleetDigits[i] + ((i + 1) % digits_a_line == 0 ? end : gap);
  }
  return text;
}

std::string drawn_with(char water, char ship) {
  std::string text = field(10, "", "\n");
  std::ranges::replace(text, '0', water);
  std::ranges::replace(text, '1', ship);
  return text;
}

TEST(LineBuffer, JoinsPiecesAndBoundsLines) {
  LineBuffer buffer;
  buffer.append("A ");
  EXPECT_FALSE(buffer.take_line());
  buffer.append("5\nB 6\n" + std::string(5000, 'x'));
  EXPECT_EQ(buffer.take_line(), "A 5");
  EXPECT_EQ(buffer.take_line(), "B 6");
  EXPECT_EQ(buffer.take_line(), std::string(LineBuffer::kLongestLine + 1, 'x'));
  EXPECT_FALSE(buffer.take_line());
}

TEST(RefereeLines, EveryLineAndDialectIsUnderstood) {
  for (const char* text :
       {"Arrange!", "Shoot!", "Miss", "Hit", "Kill", "Enemy shooted into G 4", "Win!", "Lose"}) {
    EXPECT_EQ(understood(text), text);
    EXPECT_EQ(understood("\0\0"s + text + "\r"), text);
  }
  EXPECT_EQ(understood("Enemy shooted at A 0"), "Enemy shooted into A 0");
  EXPECT_EQ(understood("\0\0\0"s), "ignored");
  EXPECT_EQ(understood("Enemy shooted into Z 9"), "ignored");
}

TEST(BotReader, TheExactFormsHaveNoQuirks) {
  BotReader reader(true);
  EXPECT_EQ(fleet_from(reader, fleet_lines(test::sample_fleet())), test::kFleetDigits);
  EXPECT_EQ(shot_from(reader, "J 9"), "J 9");
}

TEST(BotReader, AFieldsQuirksAreNotedOrStrictlyRefused) {
  for (const auto& [text, quirk] : std::vector<std::pair<std::string, Quirk>>{
           {field(10, "", "\r\n"), Quirk::crlf},
           {"\uFEFF" + field(10, "", "\n"), Quirk::byte_order_mark},
           {"\n" + field(10, "", "\n"), Quirk::blank_line},
           {field(10, "", " \n"), Quirk::outer_spaces},
           {field(10, " ", "\n"), Quirk::spaced_digits},
           {drawn_with('.', '#'), Quirk::dotted_field},
           {field(100, "", "\n"), Quirk::regrouped_rows},
           {field(5, "", "\n"), Quirk::regrouped_rows}}) {
    BotReader lenient(false);
    EXPECT_EQ(fleet_from(lenient, text), test::kFleetDigits);
    EXPECT_THAT(lenient.quirks(), ElementsAre(quirk));
    BotReader strict(true);
    EXPECT_THAT(fleet_from(strict, text), HasSubstr(Voice::english().say(describe(quirk))));
  }
}

TEST(BotReader, AShotsQuirksAreNotedOrStrictlyRefused) {
  for (const char* text : {"a 5", "A5", "A  5", "A\t5", " A 5", "A 5\r"}) {
    BotReader lenient(false);
    EXPECT_EQ(shot_from(lenient, text), "A 5");
    EXPECT_EQ(lenient.quirks().size(), 1U);
    BotReader strict(true);
    EXPECT_THAT(shot_from(strict, text), HasSubstr("A strict referee refuses"));
  }
}

TEST(BotReader, TellsAFieldInOtherMarksFromDebugOutput) {
  for (const std::string& text : {drawn_with('~', 'S'), field(10, ", ", "\n"), "4444033300\n"s}) {
    BotReader reader(false);
    EXPECT_THAT(fleet_from(reader, text), HasSubstr("Print 1 for a ship's cell")) << text;
  }
  for (const char* text : {"...\n", "thinking..\n", "##########\n1101001111\n"}) {
    BotReader reader(false);
    EXPECT_THAT(fleet_from(reader, text), HasSubstr("Debug output")) << text;
  }
}

TEST(BotReader, RefusesWhatIsAmbiguous) {
  BotReader reader(false);
  EXPECT_THAT(shot_from(reader, "A 10"), HasSubstr("Rows count from 0"));
  EXPECT_THAT(shot_from(reader, "А 5"), HasSubstr("Latin"));
  for (const char* text : {"K 5", "5 A", "0 5", "A", "A 5 B 6", "A -1", "А 5"}) {
    EXPECT_THAT(shot_from(reader, text), HasSubstr("expected a shot")) << text;
  }
  EXPECT_THAT(fleet_from(reader, "11010011110\n"), HasSubstr("Row 0 has 11 digits"));
  EXPECT_THAT(fleet_from(reader, "110100111\n0001000000\n"), HasSubstr("stopped after 9 digits"));
}

}  // namespace
}  // namespace seabattle::protocol
