// A correct Sea Battle bot to start from: it places at random and shoots at random.
//
//   seabattle check starter_bot.cpp

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace {

/// The classic game. A referee that holds another says so in a first line, "Rules size=8x8,...".
struct Rules {
  int width = 10;
  int height = 10;
  std::vector<int> ships{4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
  std::string touch = "never";
  std::string turn = "hit-again";
  std::string tell = "sunk";
};

using Field = std::vector<std::string>;

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

Rules read_rules(const std::string& pairs) {
  Rules rules;
  for (const std::string& pair : split(pairs, ',')) {
    const std::string key = split(pair, '=').at(0);
    const std::string value = split(pair, '=').at(1);
    if (key == "size") {
      rules.width = std::stoi(split(value, 'x').at(0));
      rules.height = std::stoi(split(value, 'x').at(1));
    } else if (key == "ships") {
      rules.ships.clear();
      for (const std::string& length : split(value, '-')) rules.ships.push_back(std::stoi(length));
    }
    if (key == "touch") rules.touch = value;
    if (key == "turn") rules.turn = value;
    if (key == "tell") rules.tell = value;
  }
  return rules;
}

void mix(std::vector<int>& items, std::mt19937& random) {
  // NOLINTNEXTLINE(modernize-use-ranges): this bot also builds with an old compiler, as C++14.
  std::shuffle(items.begin(), items.end(), random);
}

/// The numbers from 0 up to `count`.
std::vector<int> numbers(int count) {
  std::vector<int> all(count);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

/// Whether a ship may cover that cell, beside those that are on the field.
bool is_free(const Field& field, int x, int y, const Rules& rules) {
  if (x >= rules.width || y >= rules.height) return false;
  if (rules.touch == "any") return field[y][x] == '0';
  for (int v = std::max(y - 1, 0); v <= std::min(y + 1, rules.height - 1); ++v) {
    for (int u = std::max(x - 1, 0); u <= std::min(x + 1, rules.width - 1); ++u) {
      if (field[v][u] != '0' && (rules.touch == "never" || u == x || v == y)) return false;
    }
  }
  return true;
}

/// Puts a ship at the first of the starts where it fits, if there is one.
bool try_to_place(Field& field, int ship, bool across, const std::vector<int>& starts,
                  const Rules& rules) {
  const int dx = across ? 1 : 0;
  const int dy = 1 - dx;
  const bool letters = rules.touch == "any" || rules.tell == "ship";
  const char mark = letters ? static_cast<char>('a' + ship) : '1';
  for (const int start : starts) {
    const int x = start % rules.width;
    const int y = start / rules.width;
    int room = 0;
    while (is_free(field, x + (room * dx), y + (room * dy), rules)) ++room;
    if (room < rules.ships[ship]) continue;
    for (int i = 0; i < rules.ships[ship]; ++i) field[y + (i * dy)][x + (i * dx)] = mark;
    return true;
  }
  return false;
}

Field random_fleet(const Rules& rules, std::mt19937& random) {
  for (int attempt = 1;; ++attempt) {
    std::vector<int> starts = numbers(rules.width * rules.height);
    // After so many attempts the fleet must be tight, so pack it from a corner.
    if (attempt < 100) mix(starts, random);
    std::vector<int> ships = numbers(static_cast<int>(rules.ships.size()));
    mix(ships, random);
    const double share_across = std::uniform_real_distribution<double>(0.0, 1.0)(random);
    std::bernoulli_distribution across(share_across);
    Field field(rules.height, std::string(rules.width, '0'));
    bool fits = true;
    for (const int ship : ships) {
      fits = fits && try_to_place(field, ship, across(random), starts, rules);
    }
    if (fits) return field;
  }
}

void shoot(std::vector<int>& targets, const Rules& rules) {
  const int cell = targets.back();
  targets.pop_back();
  std::cout << static_cast<char>('A' + (cell % rules.width)) << ' ' << cell / rules.width << '\n';
}

/// With the seed that a referee gives, a game can be played again. The clock would be a poor one,
/// as many games start in one second.
unsigned seed_from(int argc, char** argv) {
  const char* const given = argc > 1 ? argv[argc - 1] : std::getenv("SEABATTLE_SEED");
  return given != nullptr ? static_cast<unsigned>(std::stoull(given)) : std::random_device{}();
}

}  // namespace

int main(int argc, char** argv) {
  std::mt19937 random(seed_from(argc, argv));
  Rules rules;
  std::vector<int> targets;

  // Words that need no answer, such as "Miss" and the enemy's shots, are skipped.
  for (std::string word; std::cin >> word && word != "Win!" && word != "Lose";) {
    if (word == "Rules") {
      std::cin >> word;
      rules = read_rules(word);
    } else if (word == "Arrange!") {
      for (const std::string& row : random_fleet(rules, random)) std::cout << row << '\n';
      targets = numbers(rules.width * rules.height);
      mix(targets, random);
    } else if (word == "Shoot!") {
      int shots = 1;
      if (rules.turn == "salvo") std::cin >> shots;  // As in "Shoot! 5".
      for (int i = 0; i < shots; ++i) shoot(targets, rules);
    } else if ((word == "Hit" || word == "Kill") && rules.turn == "hit-again") {
      shoot(targets, rules);
    }
    std::cout.flush();  // Without this the referee never sees the answer.
  }
}
