#include "protocol/referee_lines.h"

#include "base/overloaded.h"
#include "base/text.h"

namespace seabattle::protocol {
namespace {

constexpr Names<Answer, 3> kAnswerLines{{"Miss", "Hit", "Kill"}};
constexpr std::string_view kEnemyShot = "Enemy shooted into ";
constexpr std::string_view kEnemyShotDialect = "Enemy shooted at ";

}  // namespace

std::string to_text(const RefereeLine& line) {
  return std::visit(
      Overloaded{[](Arrange) -> std::string { return "Arrange!"; },
                 [](Shoot) -> std::string { return "Shoot!"; },
                 [](Answer answer) { return std::string(kAnswerLines[answer]); },
                 [](EnemyShot shot) { return std::string(kEnemyShot) + to_string(shot.cell); },
                 [](Verdict verdict) -> std::string { return verdict.won ? "Win!" : "Lose"; }},
      line);
}

std::optional<RefereeLine> parse_referee_line(std::string_view text) {
  // One referee pads its messages with NUL bytes.
  std::string cleaned(text);
  std::erase(cleaned, '\0');
  text = cleaned;
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  text = trimmed(text);

  if (text == "Arrange!") return Arrange{};
  if (text == "Shoot!") return Shoot{};
  if (text == "Win!") return Verdict{true};
  if (text == "Lose") return Verdict{false};
  if (const std::optional<Answer> answer = kAnswerLines.find(text)) return *answer;
  for (const std::string_view prefix : {kEnemyShot, kEnemyShotDialect}) {
    if (!text.starts_with(prefix)) continue;
    if (const auto cell = general::parse_cell(text.substr(prefix.size()))) return EnemyShot{*cell};
  }
  return std::nullopt;
}

}  // namespace seabattle::protocol
