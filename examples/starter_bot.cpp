// A correct Sea Battle bot to start from: it places at random and shoots at random.
//
//   g++ -std=c++20 -O2 starter_bot.cpp -o bot && seabattle check ./bot

#include <algorithm>
#include <array>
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

}  // namespace

int main() {
  std::mt19937 random(std::random_device{}());  // Not the clock: many games start in one second.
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
