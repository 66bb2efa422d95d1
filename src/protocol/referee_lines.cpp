#include "protocol/referee_lines.h"

#include "base/overloaded.h"
#include "base/text.h"

namespace seabattle::protocol {
namespace {

constexpr std::string_view kShoot = "Shoot!";
constexpr std::string_view kRules = "Rules";
constexpr std::string_view kEnemyShot = "Enemy shooted into ";
constexpr std::string_view kEnemyShotDialect = "Enemy shooted at ";

/// What follows the first word, if it is that one.
std::optional<std::string_view> after_word(std::string_view text, std::string_view word) {
  if (text.substr(0, text.find_first_of(" \t")) != word) return std::nullopt;
  return trimmed(text.substr(word.size()));
}

std::optional<RefereeLine> parse_shoot(std::string_view count) {
  if (count.empty()) return Shoot{};
  const std::optional<int> shots = parse_number<int>(count);
  if (!shots || *shots < 1 || *shots > general::kMostShips) return std::nullopt;
  return Shoot{shots};
}

std::string request_text(Shoot request) {
  return std::string(kShoot) + (request.salvo ? ' ' + std::to_string(*request.salvo) : "");
}

}  // namespace

std::string to_text(const RefereeLine& line) {
  return std::visit(
      Overloaded{[](Arrange) -> std::string { return "Arrange!"; },
                 [](Shoot request) { return request_text(request); },
                 [](const general::Response& response) { return to_string(response); },
                 [](EnemyShot shot) { return std::string(kEnemyShot) + to_string(shot.cell); },
                 [](Verdict verdict) -> std::string { return verdict.won ? "Win!" : "Lose"; },
                 [](const Rules& rules) { return std::string(kRules) + ' ' + rules.pairs; }},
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
  if (text == "Win!") return Verdict{true};
  if (text == "Lose") return Verdict{false};
  if (const auto count = after_word(text, kShoot)) return parse_shoot(*count);
  if (const auto pairs = after_word(text, kRules)) return Rules{std::string(*pairs)};
  if (after_word(text, "Miss") || after_word(text, "Hit") || after_word(text, "Kill")) {
    return general::parse_response(text);
  }
  for (const std::string_view prefix : {kEnemyShot, kEnemyShotDialect}) {
    if (!text.starts_with(prefix)) continue;
    if (const auto cell = general::parse_cell(text.substr(prefix.size()))) return EnemyShot{*cell};
  }
  return std::nullopt;
}

}  // namespace seabattle::protocol
