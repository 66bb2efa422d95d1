#include "protocol/bot_lines.h"

#include <algorithm>
#include <sstream>
#include <vector>

#include "bot/bot_loop.h"
#include "fuzz/targets.h"
#include "protocol/line_buffer.h"
#include "protocol/referee_lines.h"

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
std::string understood(const std::vector<std::string>& lines, bool strict) {
  protocol::BotReader reader(strict);
  std::string meaning;
  const auto take = [&](const auto& result, auto spell) {
    if (result && *result) meaning += spell(**result);
    if (result && !*result) require_printable(result->error());
    return !result || *result;
  };
  for (const std::string& line : lines) {
    const bool plays_on = meaning.empty() ? take(reader.read_fleet(line), protocol::fleet_lines)
                                          : take(reader.read_shot(line),
                                                 [](Cell cell) { return to_string(cell) + '\n'; });
    if (!plays_on) break;
  }
  return meaning;
}

}  // namespace

void bot_output(std::string_view bytes) {
  const std::vector<std::string> lines = lines_from_pipe(bytes, bytes.size());
  require(lines == lines_from_pipe(bytes, 7), "a pipe's pieces do not matter");
  const std::string strictly = understood(lines, true);
  require(bytes.starts_with(strictly), "a strict referee takes only the exact form");
  require(understood(lines, false).starts_with(strictly), "a lenient one takes all of that");
}

void referee_lines(std::string_view bytes) {
  for (const std::string& text : lines_from_pipe(bytes, bytes.size())) {
    const std::optional<protocol::RefereeLine> line = protocol::parse_referee_line(text);
    if (!line) continue;
    const std::string spelled = to_text(*line);
    require(to_text(protocol::parse_referee_line(spelled).value()) == spelled, "a round trip");
  }

  Engine engine({.level = kQuickLevels[bytes.size() % kQuickLevels.size()], .seed = 0});
  std::ostringstream output;
  cli::play_as_bot(engine, file_with(bytes).get(), output, [](const PastGame& game) {
    require(game.enemy_shots.size() <= Cell::kCount, "a game to remember is bounded");
  });

  protocol::BotReader reader(true);
  CellSet fired;
  for (const std::string& line : lines_from_pipe(output.view(), output.view().size())) {
    if (const std::optional<Cell> shot = parse_cell(line)) {
      require(!fired.contains(*shot), "the bot never repeats a shot");
      fired.insert(*shot);
    } else if (const std::optional<Result<Fleet>> fleet = reader.read_fleet(line)) {
      require(static_cast<bool>(*fleet), "the bot prints only shots and legal fleets");
      reader = protocol::BotReader(true);
      fired = {};
    }
  }
}

}  // namespace seabattle::fuzz
