#include <algorithm>
#include <sstream>
#include <vector>

#include "base/text.h"
#include "engine/engine.h"
#include "fuzz/targets.h"
#include "rules/board_reader.h"
#include "rules/reading/board_scanner.h"

namespace seabattle::fuzz {
namespace {

template <class Board>
using Next = std::optional<Result<Board>> (BoardReader::*)();

template <class Board>
std::vector<Board> boards_in(std::string_view bytes, Next<Board> next) {
  std::istringstream input{std::string(bytes)};
  BoardReader reader(input);
  std::vector<Board> boards;
  std::size_t results = 0;
  while (const std::optional<Result<Board>> board = (reader.*next)()) {
    require(++results <= bytes.size(), "the reader moves on");
    if (*board) {
      boards.push_back(**board);
    } else {
      require(board->error().text.starts_with("line "), "a problem names its line");
      require_printable(board->error());
    }
  }
  return boards;
}

/// With a byte order mark, CRLF and a blank line at the end, in UTF-16.
std::string as_saved_by_notepad(std::u32string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char32_t c : std::u32string(text) + U"\n\n") {
    if (c == U'\n') bytes.append("\r\0", 2);
    bytes += {static_cast<char>(c & 0xFFU), static_cast<char>(c >> 8U)};
  }
  return bytes;
}

template <class Board>
std::vector<Board> boards_however_saved(std::string_view bytes, Next<Board> next) {
  const std::vector<Board> boards = boards_in(bytes, next);
  const std::u32string text = decode_utf8(bytes);
  const bool plain =
      bytes.size() < BoardReader::kLongestLine - kByteOrderMark.size() &&
      std::ranges::all_of(
          text, [](char32_t c) { return c != 0 && c != U'\r' && c < kReplacementCharacter; });
  require(!plain || boards_in(as_saved_by_notepad(text), next) == boards,
          "the way a file is saved does not matter");
  return boards;
}

/// The first line may name rules. Without one, they are the classic.
RuleSet take_rules(std::string_view& bytes) {
  const std::size_t end = std::min(bytes.find('\n'), bytes.size());
  const Result<RuleSet> rules = RuleSet::parse(bytes.substr(0, end));
  if (!rules) return {};
  bytes.remove_prefix(end);
  return *rules;
}

void require_clear(const reading::BoardProblem& fault) {
  require(fault.problem.text.starts_with("line "), "a problem names its line");
  require_printable(fault.problem);
  if (fault.advice) require_printable(as_problem(*fault.advice));
}

void require_round_trip(const reading::TypedPosition& typed) {
  const RuleSet& rules = typed.position.rules();
  std::string text = typed.list.empty() ? typed.position.marks() : "";
  for (const auto& [cell, response] : typed.list) {
    text += to_string(cell) + ' ' + to_string(response) + '\n';
  }
  const auto again = reading::BoardScanner(text, rules).next_position();
  require(again && *again && (*again)->position == typed.position, "a round trip under any rules");
}

/// The installed reader leaves out other rules, lists, the labels and the advice.
void scan_positions(std::string_view bytes) {
  const RuleSet rules = take_rules(bytes);
  reading::BoardScanner scanner(bytes, rules);
  scanner.count_rows_from(static_cast<int>(bytes.size() % 2));
  std::size_t results = 0;
  while (const auto typed = scanner.next_position()) {
    require(++results <= bytes.size(), "the scanner moves on");
    if (!*typed) {
      require_clear(typed->error());
      continue;
    }
    const auto& [position, labels, assumption, list] = **typed;
    require(rules.cells().contains(position.fired()), "every mark is on the board");
    require(list.empty() || std::ssize(list) == position.fired().size(), "no shot is lost");
    require_printable(labels.name({rules.width() - 1, rules.height() - 1}));
    if (assumption) require_printable(as_problem(*assumption));
    if (const std::optional<Problem> why = position.contradiction()) require_printable(*why);
    require_round_trip(**typed);
  }
}

void scan_fleets(std::string_view bytes) {
  const RuleSet rules = take_rules(bytes);
  reading::BoardScanner scanner(bytes, rules);
  while (const auto fleet = scanner.next_fleet()) {
    if (!*fleet) {
      require_clear(fleet->error());
      continue;
    }
    const std::string marks = (*fleet)->marks();
    const auto again = reading::BoardScanner(marks, rules).next_fleet();
    require(again && *again && **again == **fleet, "a round trip under any rules");
  }
}

void analyse(const Position& position) {
  constexpr std::size_t kQuickToSolve = 200;
  if (position.allowed_ships().size() > kQuickToSolve) return;
  static Solver solver;
  solver.load(position);
  const Counts counts = solver.counts();
  require(counts.fleets == 0 || !position.contradiction(), "no fleet fits a contradiction");
  for (const Cell cell : position.hits()) {
    require(counts.cells[cell] == counts.fleets, "every fleet that fits covers every hit");
  }
  for (const Level level : kQuickLevels) {
    const std::optional<Cell> shot = Engine({.level = level, .seed = 0}).choose_shot(position);
    require(shot ? !position.fired().contains(*shot) : position.fired() == CellSet::all(),
            "the engine fires at a new cell");
  }
}

}  // namespace

void fleets(std::string_view bytes) {
  for (const Fleet& fleet : boards_however_saved(bytes, &BoardReader::next_fleet)) {
    require(fleet.cells().size() == Fleet::kCells, "a fleet has twenty cells");
    require(boards_in(fleet.digits(), &BoardReader::next_fleet) == std::vector{fleet},
            "a round trip");
  }
  scan_fleets(bytes);
}

void positions(std::string_view bytes) {
  const std::vector<Position> found = boards_however_saved(bytes, &BoardReader::next_position);
  for (const Position& position : found) {
    require(boards_in(position.marks(), &BoardReader::next_position) == std::vector{position},
            "a round trip");
  }
  scan_positions(bytes);
  if (!found.empty()) analyse(found.front());
}

}  // namespace seabattle::fuzz
