// Chooses the positions of the opening book, and prints src/engine/opening_book_text.h.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "command_line/usage.h"
#include "engine/opening_book.h"
#include "engine/simple_shooters.h"

namespace seabattle {
namespace {

constexpr std::array kAnswers{Answer::miss, Answer::hit, Answer::kill};

/// The same for all eight turns and mirror images of a position.
std::string name_of(const Position& position) {
  std::string first = position.marks();
  for (const Symmetry turn : kSymmetries) first = std::min(first, turned(position, turn).marks());
  return first;
}

Position after(Position position, Cell shot, Answer answer) {
  position.record(shot, answer);
  return position;
}

double chance_of(Answer answer, Cell shot, const Position& position, const Odds& odds) {
  if (answer == Answer::miss) return 1 - odds.cells[shot];
  const CellSet struck = (position.hits() | CellSet{shot}).group_at(shot);
  const std::optional<Ship> sunk = Ship::from_cells(struck);
  const double kill = sunk ? odds.ships[*sunk] : 0;
  return answer == Answer::kill ? kill : odds.cells[shot] - kill;
}

/// Grows a book by always adding the position that saves most work in a game against a uniform
/// fleet: its chance of being met, times the work of solving it.
class BookMaker {
 public:
  explicit BookMaker(int positions) {
    meet(Position(), 1);
    while (std::ssize(chosen_) < positions && !candidates_.empty()) choose_one();
  }

  std::string text() {
    std::set<std::string> written;
    return text_from(Position(), written);
  }

 private:
  struct Candidate {
    Position position;
    Odds odds;
    CellSet likeliest;
    double work = 0;
    double chance = 0;
  };

  void meet(const Position& position, double chance) {
    const std::string name = name_of(position);
    if (chosen_.contains(name)) return;
    Candidate& candidate = candidates_[name];
    if (candidate.chance == 0) {
      const std::uint64_t work_before = solver_.work();
      solver_.load(position);
      candidate.position = position;
      candidate.odds = solver_.odds();
      candidate.likeliest = best_cells(position, candidate.odds.cells);
      candidate.work = static_cast<double>(solver_.work() - work_before);
    }
    candidate.chance += chance;
  }

  void choose_one() {
    const auto saving = [](const auto& named) { return named.second.chance * named.second.work; };
    const auto best = std::ranges::max_element(candidates_, {}, saving);
    const Candidate& chosen = chosen_.insert(candidates_.extract(best)).position->second;
    for (const Cell shot : chosen.likeliest) {
      for (const Answer answer : kAnswers) {
        constexpr double kImpossible = 1e-5;
        const double chance = chance_of(answer, shot, chosen.position, chosen.odds);
        if (chance < kImpossible) continue;
        meet(after(chosen.position, shot, answer),
             chosen.chance * chance / chosen.likeliest.size());
      }
    }
  }

  /// The tree may reach a position in another turn than the one in which it was solved.
  CellSet likeliest_in(const Position& position) const {
    const Candidate& solved = chosen_.at(name_of(position));
    const auto fits = [&](Symmetry turn) { return turned(solved.position, turn) == position; };
    return (*std::ranges::find_if(kSymmetries, fits))(solved.likeliest);
  }

  std::string text_from(const Position& position, std::set<std::string>& written) const {
    std::string text;
    for (const Cell shot : likeliest_in(position)) {
      text += fmt::format("{}{}", static_cast<char>('A' + shot.column()), shot.row());
      for (const Answer answer : kAnswers) {
        const Position next = after(position, shot, answer);
        const std::string name = name_of(next);
        if (!chosen_.contains(name) || !written.insert(name).second) continue;
        text += OpeningBook::kAnswerMarks[static_cast<int>(answer)] + text_from(next, written);
      }
    }
    return text + '.';
  }

  Solver solver_;
  std::map<std::string, Candidate> candidates_;
  std::map<std::string, Candidate> chosen_;
};

int print_book(int positions) {
  constexpr std::size_t kLineLength = 92;
  const std::string text = BookMaker(positions).text();
  fmt::print(
      "#pragma once\n\n// Written by `bench-book --positions {}`.\n\n#include <string_view>\n\n"
      "namespace seabattle {{\n\ninline constexpr std::string_view kOpeningBookText =",
      positions);
  for (std::size_t first = 0; first < text.size(); first += kLineLength) {
    fmt::print("\n    \"{}\"", text.substr(first, kLineLength));
  }
  fmt::print(";\n\n}}  // namespace seabattle\n");
  return cli::kDone;
}

}  // namespace
}  // namespace seabattle

int main(int argc, char** argv) {
  using namespace seabattle::cli;
  int positions = 1000;
  return run_program({.name = "bench-book",
                      .summary = "Print the opening book of the level hard, as C++",
                      .options = {{"--positions", "N", "How many it holds (1000)",
                                   into_number(positions, 1, 10'000)}},
                      .run = [&positions] { return seabattle::print_book(positions); }},
                     {}, argc, argv);
}
