#include "protocol/bot_lines.h"

#include <algorithm>
#include <sstream>
#include <vector>

#include "bot/bot_loop.h"
#include "fuzz/targets.h"
#include "protocol/line_buffer.h"
#include "protocol/referee_lines.h"
#include "rules/general/packing.h"

namespace seabattle::fuzz {
namespace {

std::vector<std::string> lines_from_pipe(std::string_view bytes, std::size_t piece) {
  protocol::LineBuffer buffer;
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < bytes.size(); start += piece) {
    buffer.append(bytes.substr(start, piece));
    while (std::optional<std::string> line = buffer.take_line()) lines.push_back(*std::move(line));
    require(buffer.rest().size() <= protocol::LineBuffer::kLongestLine, "the buffer is bounded");
  }
  return lines;
}

/// The fleet and shots that a referee takes from those lines, spelled as the protocol has them.
std::string understood(const std::vector<std::string>& lines, bool strict, const RuleSet& rules) {
  protocol::BotReader reader(strict, rules);
  std::string meaning;
  const auto take = [&](const auto& result, auto spell) {
    if (result && *result) meaning += spell(**result);
    if (result && !*result) require_printable(result->error());
    return !result || *result;
  };
  for (const std::string& line : lines) {
    const bool plays_on = meaning.empty() ? take(reader.read_fleet(line), protocol::fleet_lines)
                                          : take(reader.read_shot(line), [](general::Cell cell) {
                                              return to_string(cell) + '\n';
                                            });
    if (!plays_on) break;
  }
  return meaning;
}

/// The rules of the first Rules line. Nothing if a later one changes them, or none can be followed.
std::optional<RuleSet> only_rules(const std::vector<std::string>& lines) {
  RuleSet rules;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::optional<protocol::RefereeLine> line = protocol::parse_referee_line(lines[i]);
    const auto* const named = line ? std::get_if<protocol::Rules>(&*line) : nullptr;
    if (named == nullptr) continue;
    const Result<RuleSet> parsed = RuleSet::parse(named->pairs);
    if (i > 0 || !parsed) return std::nullopt;
    rules = *parsed;
  }
  return rules;
}

/// On a larger board, packing and sampling would make each input take seconds under a sanitizer.
bool is_quick(const RuleSet& rules) {
  constexpr int kLittleEffort = 20'000;
  return rules.is_classic() || (rules.cell_count() <= 36 && general::pack(rules, 0, kLittleEffort));
}

void require_legal_play(std::string_view output, const RuleSet& rules) {
  protocol::BotReader reader(true, rules);
  general::CellSet fired;
  for (const std::string& line : lines_from_pipe(output, output.size())) {
    if (const std::optional<general::Cell> shot = general::parse_cell(line)) {
      require(rules.has(*shot) && !fired.contains(*shot), "the bot shoots only at new cells");
      fired.insert(*shot);
    } else if (const std::optional<Result<general::Fleet>> fleet = reader.read_fleet(line)) {
      require(static_cast<bool>(*fleet), "the bot prints only shots and legal fleets");
      reader = protocol::BotReader(true, rules);
      fired = {};
    }
  }
}

}  // namespace

void bot_output(std::string_view bytes) {
  const std::vector<std::string> lines = lines_from_pipe(bytes, bytes.size());
  require(lines == lines_from_pipe(bytes, 7), "a pipe's pieces do not matter");
  require(bytes.starts_with(understood(lines, true, {})),
          "a strict referee takes only the exact form");
  for (const char* text : {"classic", "salvo", "size=4x12,ships=3-2,touch=corners",
                           "size=5x4,ships=2-2,touch=any,tell=ship"}) {
    const RuleSet rules = *RuleSet::parse(text);
    require(understood(lines, false, rules).starts_with(understood(lines, true, rules)),
            "a lenient referee takes all that a strict one does");
  }
}

void referee_lines(std::string_view bytes) {
  const std::vector<std::string> lines = lines_from_pipe(bytes, bytes.size());
  for (const std::string& text : lines) {
    const std::optional<protocol::RefereeLine> line = protocol::parse_referee_line(text);
    if (!line) continue;
    const std::string spelled = to_text(*line);
    require(to_text(protocol::parse_referee_line(spelled).value()) == spelled, "a round trip");
  }

  // The bot also reads a last line that has no end.
  const std::optional<RuleSet> rules =
      only_rules(lines_from_pipe(std::string(bytes) + '\n', bytes.size() + 1));
  if (!rules || !is_quick(*rules)) return;
  general::Engine engine({.level = kQuickLevels[bytes.size() % kQuickLevels.size()], .seed = 0});
  std::ostringstream output;
  const auto remember = [](const PastGame& game) {
    require(game.enemy_shots.size() <= Cell::kCount, "a game to remember is bounded");
  };
  const std::optional<Problem> problem =
      cli::play_as_bot(engine, file_with(bytes).get(), output,
                       {.on_start = [](const RuleSet&) {}, .on_end = remember});
  if (problem) require_printable(*problem);
  require_legal_play(output.view(), *rules);
}

}  // namespace seabattle::fuzz
