#include "grading/rubric.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <sstream>

#include "base/line_reader.h"
#include "base/text.h"
#include "submission/tokens.h"

namespace seabattle::grading {
namespace {

constexpr std::string_view kSeparators = " \t,;:=|\"";
constexpr std::string_view kEachRequirement = "each requirement";
constexpr std::string_view kTooClose = "too close";

struct RubricLine {
  std::string item;    ///< In lower case, with single spaces.
  std::string number;  ///< Empty if the line ends in none.
  bool in_percent = false;
};

RubricLine split_rubric_line(std::string_view text) {
  std::u32string characters = decode_utf8(text.substr(0, text.find('#')));
  std::ranges::replace(characters, U'\u00A0', U' ');
  const std::string spaced = encode_utf8(characters);
  std::string_view line = spaced;
  line = line.substr(0, line.find_last_not_of(kSeparators) + 1);
  const bool in_percent = line.ends_with('%');
  if (in_percent) line = trimmed(line.substr(0, line.size() - 1));
  std::size_t start = line.find_last_not_of("0123456789.,-") + 1;
  // After a comma that parts the cells, a second one is no decimal comma, so it stays and is
  // refused.
  const bool parted_by_comma = line.substr(start).starts_with(',');
  if (parted_by_comma) ++start;
  std::string number(line.substr(start));
  if (!parted_by_comma) std::ranges::replace(number, ',', '.');

  std::string name = lower_case(line.substr(0, start));
  std::ranges::replace_if(
      name,
      [](char c) { return c == '-' || c == '_' || kSeparators.find(c) != std::string_view::npos; },
      ' ');
  std::istringstream words(name);
  std::string item;
  for (std::string word; words >> word;) item += (item.empty() ? "" : " ") + word;
  return {item, number, in_percent};
}

class RubricReader {
 public:
  RubricReader() {
    for (std::size_t i = 0; i < rubric_.requirements.size(); ++i) {
      items_.emplace(arena::kRequirementNames.spellings[i], &rubric_.requirements[i]);
    }
    for (std::size_t i = 0; i < rubric_.beats.size(); ++i) {
      items_.emplace(fmt::format("beats {}", kLevelNames.spellings[i]), &rubric_.beats[i]);
    }
  }

  std::optional<std::string> add(const RubricLine& line) {
    const auto item = items_.find(line.item);
    const bool is_title = given_.empty() && line.number.empty() && !names_an_item(line.item);
    if (is_title || (line.item.empty() && line.number.empty())) return std::nullopt;
    if (item == items_.end()) return unknown(line.item);
    if (given_.contains(line.item)) return in_quotes(line.item) + " is given twice";
    given_.insert(line.item);

    const bool is_share = line.item == kTooClose;
    const double value = parse_number<double>(line.number).value_or(-1);
    if (is_share != line.in_percent || value < 0 || value > (is_share ? 100 : 10'000)) {
      return in_quotes(line.item) + (is_share
                                         ? " needs a share from 0% to 100% at the end of its line"
                                         : " needs points from 0 to 10000 at the end of its line");
    }
    constexpr std::size_t kLongestFraction = 3;  // With its point.
    const std::size_t point = line.number.find('.');
    if (point != std::string::npos && line.number.size() - point > kLongestFraction) {
      return in_quotes(line.item) + " may have two decimals at most, and no mark between thousands";
    }
    *item->second = is_share ? value / 100 : value;
    return std::nullopt;
  }

  Result<Rubric> finish() {
    for (const std::string_view name : arena::kRequirementNames.spellings) {
      if (!given_.contains(std::string(name))) *items_.at(std::string(name)) = each_requirement_;
    }
    if (rubric_.total() > 0) return rubric_;
    return Problem{
        "it gives no points. Each line names an item and its points, as in \"builds 10\""};
  }

 private:
  bool names_an_item(const std::string& text) const {
    return std::ranges::any_of(items_, [&text](const auto& item) {
      return text == item.first || text.starts_with(item.first + ' ') ||
             text.ends_with(' ' + item.first);
    });
  }

  std::string unknown(const std::string& item) const {
    std::vector<std::string> names;
    names.reserve(items_.size());
    for (const auto& [name, points] : items_) names.push_back(name);
    return fmt::format(
        "there is no item {}. A line has an item and then its points, and # starts a title or a "
        "remark. The items are: {}",
        in_quotes(item), fmt::join(names, ", "));
  }

  Rubric rubric_;
  double each_requirement_ = 0;
  std::map<std::string, double*> items_{{"builds", &rubric_.builds},
                                        {"rank", &rubric_.rank},
                                        {std::string(kEachRequirement), &each_requirement_},
                                        {std::string(kTooClose), &rubric_.too_close}};
  std::set<std::string> given_;
};

}  // namespace

Rubric Rubric::usual() {
  Rubric rubric{.builds = 11, .beats = {20, 20, 0, 0}};
  rubric.requirements.fill(7);
  return rubric;
}

Result<Rubric> Rubric::read(std::istream& input) {
  constexpr std::size_t kLongestLine = 1000;
  constexpr int kMostLines = 1000;
  RubricReader reader;
  LineReader lines(input, kLongestLine);
  while (const std::optional<LineReader::Line> line = lines.next()) {
    if (line->too_long || line->number > kMostLines) {
      return Problem{fmt::format("a rubric is a text of at most {} lines of {} bytes", kMostLines,
                                 kLongestLine)};
    }
    if (const auto flaw = reader.add(split_rubric_line(line->text))) {
      return Problem{fmt::format("line {}: {}", line->number, *flaw)};
    }
  }
  return reader.finish();
}

double Rubric::total() const {
  return builds + rank + std::reduce(requirements.begin(), requirements.end()) +
         std::reduce(beats.begin(), beats.end());
}

}  // namespace seabattle::grading
