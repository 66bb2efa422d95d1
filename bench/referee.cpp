// What refereeing costs beside a bare loop that starts the same bots and passes the same lines.
//
//   bench-referee BOT [GAMES]

#include "arena/referee/referee.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <iostream>
#include <tuple>

namespace seabattle {
namespace {

/// No deadlines, no checks, no standard error, and no clean-up after a bad bot.
class BareBot {
 public:
  explicit BareBot(std::string path) {
    std::array<int, 2> to{};
    std::array<int, 2> from{};
    if (pipe2(to.data(), O_CLOEXEC) != 0 || pipe2(from.data(), O_CLOEXEC) != 0) std::abort();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, to[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, from[1], STDOUT_FILENO);
    const std::array<char*, 2> argv{path.data(), nullptr};
    if (posix_spawn(&pid_, argv[0], &actions, nullptr, argv.data(), environ) != 0) std::abort();
    posix_spawn_file_actions_destroy(&actions);
    close(to[0]);
    close(from[1]);
    input_ = platform::Descriptor(to[1]);
    output_ = platform::Descriptor(from[0]);
  }
  BareBot(const BareBot&) = delete;
  BareBot& operator=(const BareBot&) = delete;
  ~BareBot() { waitpid(pid_, nullptr, 0); }

  void send(const std::string& line) const {
    std::ignore = write(input_.get(), line.data(), line.size());
  }

  std::string receive(std::size_t size) const {
    std::string bytes(size, '\0');
    for (std::size_t got = 0; got < size;) {
      const ssize_t count = read(output_.get(), &bytes[got], size - got);
      if (count <= 0) std::abort();
      got += count;
    }
    return bytes;
  }

 private:
  pid_t pid_ = 0;
  platform::Descriptor input_;
  platform::Descriptor output_;
};

void play_bare(const std::string& path) {
  const std::array<BareBot, 2> bots{BareBot(path), BareBot(path)};
  std::array<CellSet, 2> afloat;
  for (int side = 0; side < 2; ++side) {
    bots[side].send("Arrange!\n");
    const std::string field = bots[side].receive(110);
    for (const Cell cell : CellSet::all()) {
      if (field[cell.index() + cell.row()] == '1') afloat[side].insert(cell);
    }
  }
  int turn = 0;
  for (bool hit = false;; turn = hit ? turn : 1 - turn) {
    bots[turn].send(hit ? "Hit\n" : "Shoot!\n");
    const std::string shot = bots[turn].receive(4);
    bots[1 - turn].send("Enemy shooted into " + shot);
    const Cell cell(shot[0] - 'A', shot[2] - '0');
    hit = afloat[1 - turn].contains(cell);
    afloat[1 - turn].erase(cell);
    if (afloat[1 - turn].empty()) break;
    if (!hit) bots[turn].send("Miss\n");
  }
  bots[turn].send("Win!\n");
  bots[1 - turn].send("Lose\n");
}

void compare(const std::string& path, int games) {
  const arena::BotCommand bot{.name = "bot", .words = {path}};
  const platform::Stop stop;
  std::chrono::duration<double, std::milli> bare{};
  std::chrono::duration<double, std::milli> refereed{};
  for (int game = 0; game < games; ++game) {
    const auto start = arena::Clock::now();
    play_bare(path);
    const auto middle = arena::Clock::now();
    if (arena::referee_game({.bots = {bot, bot}}, {}, stop).reason != Reason::sunk) std::abort();
    bare += middle - start;
    refereed += arena::Clock::now() - middle;
  }
  std::cout << "bare " << bare.count() / games << " ms, refereed " << refereed.count() / games
            << " ms a game: ratio " << refereed / bare << '\n';
}

}  // namespace
}  // namespace seabattle

int main(int argc, char** argv) try {
  if (argc < 2) throw std::invalid_argument("usage: bench-referee BOT [GAMES]");
  seabattle::compare(argv[1], argc > 2 ? std::stoi(argv[2]) : 1000);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
