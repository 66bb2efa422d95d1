// Prints a tournament's record of any size, to time `seabattle report` on.
//
//   bench-records BOTS GAMES > record.jsonl

#include <iostream>

#include "engine/placement.h"
#include "engine/simple_shooters.h"
#include "record/record_json.h"
#include "rules/general/classic.h"

namespace seabattle {
namespace {

/// A true game between two `easy` players, with made-up times. The players and the number are left
/// to be filled in.
std::string game_line(Random& random, const TournamentTag& tag) {
  Record record{.players = {"<a>", "<b>"},
                .fleets = {uniform_fleet(random), uniform_fleet(random)},
                .game = Game(random.pick(kSides)),
                .date = date_now(),
                .seed = 1,
                .number = -1,
                .tournament = tag};
  while (!record.winner) {
    const Position known = to_classic(record.game.view(record.game.turn()));
    const Cell shot = random_shot(known, random);
    record.game.fire(shot, *record.fleets[record.game.turn().other()]);
    record.shot_times.emplace_back(random.below(5000));
    record.winner = record.game.winner();
  }
  return to_json(record) + '\n';
}

void print_record(int bots, int games) {
  const int pairs = bots * (bots - 1) / 2;
  const TournamentTag tag{"Benchmark", "1000 ms, 3000 ms to start", bots,
                          (games + pairs - 1) / pairs};
  Random random(1);
  // Drawing from a stock of games is what makes a million quick to print.
  std::vector<std::string> stock(2000);
  for (std::string& line : stock) line = game_line(random, tag);
  for (int number = 1; games > 0; ++number) {
    for (int a = 0; a < bots; ++a) {
      for (int b = a + 1; b < bots && games-- > 0; ++b) {
        std::string line = random.pick(stock);
        line.replace(line.find("<a>"), 3, "bot " + std::to_string(a));
        line.replace(line.find("<b>"), 3, "bot " + std::to_string(b));
        std::cout << line.replace(line.find(":-1"), 3, ":" + std::to_string(number));
      }
    }
  }
}

}  // namespace
}  // namespace seabattle

int main(int argc, char** argv) try {
  if (argc != 3 || std::stoi(argv[1]) < 2)
    throw std::invalid_argument("usage: bench-records BOTS GAMES");
  seabattle::print_record(std::stoi(argv[1]), std::stoi(argv[2]));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
