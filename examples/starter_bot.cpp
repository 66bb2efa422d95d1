// A correct Sea Battle bot to start from: it places at random and shoots at random.
//
//   seabattle check starter_bot.cpp

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <vector>

namespace {

constexpr int kSize = 10;
using Field = std::array<std::string, kSize>;

/// Puts a ship in a random place, unless it would touch another.
bool try_to_place(Field& field, int length, std::mt19937& random) {
  const auto below = [&](int bound) { return std::uniform_int_distribution(0, bound - 1)(random); };
  const int width = below(2) == 0 ? length : 1;
  const int height = length + 1 - width;
  const int left = below(kSize - width + 1);
  const int top = below(kSize - height + 1);
  for (int y = std::max(top - 1, 0); y <= std::min(top + height, kSize - 1); ++y) {
    for (int x = std::max(left - 1, 0); x <= std::min(left + width, kSize - 1); ++x) {
      if (field[y][x] == '1') return false;
    }
  }
  for (int y = top; y < top + height; ++y) field[y].replace(left, width, width, '1');
  return true;
}

Field random_fleet(std::mt19937& random) {
  Field field;
  field.fill(std::string(kSize, '0'));
  // Longest first, there is always room for the next.
  for (const int length : {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}) {
    while (!try_to_place(field, length, random)) {
    }
  }
  return field;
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
  std::vector<int> targets(kSize * kSize);
  std::iota(targets.begin(), targets.end(), 0);
  std::ranges::shuffle(targets, random);

  // Words that need no answer, such as "Miss" and the enemy's shots, are skipped.
  for (std::string word; std::cin >> word && word != "Win!" && word != "Lose";) {
    if (word == "Arrange!") {
      for (const std::string& row : random_fleet(random)) std::cout << row << '\n';
    } else if (word == "Shoot!" || word == "Hit" || word == "Kill") {
      std::cout << static_cast<char>('A' + (targets.back() % kSize)) << ' '
                << targets.back() / kSize << '\n';
      targets.pop_back();
    }
    std::cout.flush();  // Without this the referee never sees the answer.
  }
}
