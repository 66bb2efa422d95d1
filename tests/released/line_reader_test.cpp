#include <gtest/gtest.h>
#include <seabattle/base/line_reader.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace seabattle::pins {
namespace {

using Lines = std::vector<std::string>;

/// Each line as "NUMBER:TEXT", with a "+" if it was too long.
Lines lines_in(const std::string& bytes, std::size_t longest = 100) {
  std::istringstream input(bytes);
  LineReader reader(input, longest);
  Lines lines;
  while (const std::optional<LineReader::Line> line = reader.next()) {
    lines.push_back(std::to_string(line->number) + ':' + line->text + (line->too_long ? "+" : ""));
  }
  return lines;
}

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit / 256);
    const auto low = static_cast<char>(unit % 256);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

static_assert(!std::is_copy_constructible_v<LineReader>);
static_assert(!std::is_copy_assignable_v<LineReader>);

TEST(LineReader, ALineStartsEmpty) {
  const LineReader::Line line;
  EXPECT_EQ(line.text, "");
  EXPECT_EQ(line.number, 0);
  EXPECT_FALSE(line.too_long);
}

TEST(LineReader, TakesAnyLineEnd) {
  EXPECT_EQ(lines_in("a\nb\r\nc\r\rd"), (Lines{"1:a", "2:b", "3:c", "4:", "5:d"}));
  EXPECT_EQ(lines_in(""), Lines{});
}

TEST(LineReader, DropsAByteOrderMarkFromAnyLine) {
  EXPECT_EQ(lines_in("\uFEFFa\n\uFEFFb\n"), (Lines{"1:a", "2:b"}));
}

TEST(LineReader, ReadsUtf16WithOrWithoutAMark) {
  for (const bool big_endian : {false, true}) {
    const Lines expected{"1:aї", "2:🚢"};
    EXPECT_EQ(lines_in(utf16_bytes(u"\uFEFFaї\r\n🚢", big_endian)), expected);
    EXPECT_EQ(lines_in(utf16_bytes(u"aї\r\n🚢", big_endian)), expected);
  }
}

TEST(LineReader, GivesOnlyTheStartOfALongLine) {
  EXPECT_EQ(lines_in("1234\n123456789\nend\n", 4), (Lines{"1:1234", "2:1234+", "3:end"}));
}

TEST(LineReader, KnowsWhetherMoreIsReady) {
  std::istringstream input("one\r\ntwo\r\n");
  LineReader reader(input, 100);
  EXPECT_EQ(reader.next().value().text, "one");
  EXPECT_TRUE(reader.has_more_ready());
  EXPECT_EQ(reader.next().value().text, "two");
  EXPECT_FALSE(reader.has_more_ready());
}

TEST(LineReader, ThrowsWhenTheFileFails) {
  std::ifstream folder(std::filesystem::temp_directory_path());
  LineReader reader(folder, 100);
  EXPECT_THROW(reader.next(), std::ios_base::failure);
}

}  // namespace
}  // namespace seabattle::pins
