// Loads a real `seabattle serve` with two waves of games, each game at a shot a second.

#include <fmt/format.h>
#include <poll.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <fstream>

#include "command_line/usage.h"
#include "engine/placement.h"
#include "online/player.h"
#include "platform/open_files.h"
#include "platform/process.h"
#include "transport/reconnecting_client.h"

namespace seabattle {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Stage = net::Player::Stage;

struct Load {
  int games = 5000;
  int seconds = 30;
  int computer_rooms = 0;
  std::string level = "expert";
};

/// Keeps this thread, and what it starts from now on, to one of those cores. Left alone, the system
/// tends to put a server and its clients on the same one, where each waits for the other.
void keep_to_core(const cpu_set_t& usable, int rank) {
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (!CPU_ISSET(core, &usable) || rank-- != 0) continue;
    cpu_set_t one{};
    CPU_SET(core, &one);
    sched_setaffinity(0, sizeof one, &one);
  }
}

class ServerProcess {
 public:
  ServerProcess()
      : process_({"/bin/sh", "-c", R"(echo $$; exec "$0" serve --listen 127.0.0.1:0 2>/dev/null)",
                  std::filesystem::read_symlink("/proc/self/exe").replace_filename("seabattle")}),
        pid_(std::stoi(read_line())),
        url_(net::Invitation::parse(read_line()).value()) {}

  const net::Invitation& url() const { return url_; }

  double peak_megabytes() const {
    std::ifstream status(fmt::format("/proc/{}/status", pid_));
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
  }

  double cpu_seconds() const {
    clockid_t clock{};
    timespec used{};
    clock_getcpuclockid(pid_, &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
  }

 private:
  std::string read_line() const {
    std::string line;
    pollfd output{.fd = process_.output.get(), .events = POLLIN};
    for (char byte = 0; byte != '\n'; line += byte) {
      if (poll(&output, 1, -1) != 1 || read(output.fd, &byte, 1) != 1) {
        throw std::runtime_error("seabattle did not start; it must be beside this program");
      }
    }
    return line;
  }

  platform::Process process_;
  pid_t pid_;
  net::Invitation url_;
};

class Delays {
 public:
  void add(Clock::time_point since) {
    all_.push_back(std::chrono::duration<double, std::milli>(Clock::now() - since).count());
  }

  void print(std::string_view what) {
    if (all_.empty()) return;
    std::ranges::sort(all_);
    fmt::print("  {:<18} median {:.2f} ms, p99 {:.2f} ms, worst {:.0f} ms, of {}\n", what,
               all_[all_.size() / 2], all_[all_.size() * 99 / 100], all_.back(), all_.size());
  }

 private:
  std::vector<double> all_;
};

/// Opens the rooms, plays in them for the time that is measured, and leaves.
class Wave {
 public:
  Wave(const Load& load, const ServerProcess& server) : load_(load), server_(server) {}

  void run() {
    while (fleets_.size() < 64) fleets_.push_back(uniform_fleet(random_));
    // A thousand rooms a second, which also spreads the shots and pings evenly.
    const int rooms = load_.games + load_.computer_rooms;
    for (int i = 0; i < rooms; ++i) {
      Table& table = tables_.emplace_back(Table{Timer(context_), i >= load_.games});
      table.timer.expires_after(i * 1ms);
      table.timer.async_wait([this, &table](auto) { open(table); });
    }
    const auto started = [](const Table& table) {
      return table.seats[net::kHost].player.has_company();
    };
    while (mishaps_ == 0 && !std::ranges::all_of(tables_, started)) context_.run_for(1s);
    context_.run_for(1s);

    const double server_before = server_.cpu_seconds();
    const std::clock_t own_before = std::clock();
    relay_ = lateness_ = thinking_ = {};
    context_.run_for(load_.seconds * 1s);
    double load_average = 0;
    getloadavg(&load_average, 1);
    fmt::print("{} rooms playing for {} s, at load average {:.1f}\n", rooms, load_.seconds,
               load_average);
    relay_.print("relay");
    thinking_.print("computer's shot");
    lateness_.print("generator late by");
    fmt::print(
        "  of one core, the server used {:.0f}% and the generator {:.0f}%\n",
        100 * (server_.cpu_seconds() - server_before) / load_.seconds,
        100.0 * static_cast<double>(std::clock() - own_before) / CLOCKS_PER_SEC / load_.seconds);

    leaving_ = true;
    context_.run();
    fmt::print("  the server's peak so far is {:.0f} MB\n", server_.peak_megabytes());
    if (mishaps_ > 0) throw std::runtime_error(fmt::format("{} connections failed", mishaps_));
  }

 private:
  using Timer = boost::asio::steady_timer;

  struct Seat {
    net::Player player;
    std::shared_ptr<net::Line> line;

    void send_mail() {
      for (const net::Act& act : player.take_mail()) line->send(act);
    }
  };

  struct Table {
    Timer timer;
    bool has_computer = false;
    PerSide<Seat> seats;
    Clock::time_point waiting_since;  ///< For the other's shot.
  };

  void open(Table& table) {
    dial(table, net::kHost, {.open = net::RoomWish{table.has_computer ? load_.level : ""}});
    table.timer.expires_after(random_.below(1'000'000) * 1us);
    table.timer.async_wait([this, &table](auto) { tick(table); });
  }

  void dial(Table& table, Side side, const net::Hello& hello) {
    table.seats[side].line = net::Line::dial(
        context_, {server_.url().address, hello.code}, hello,
        {.on_message = [this, &table, side](const auto& message) { hear(table, side, message); },
         .on_end = [this](auto) { mishaps_ += leaving_ ? 0 : 1; },
         .on_interruption = [this](auto) { ++mishaps_; }});
  }

  void tick(Table& table) {
    lateness_.add(table.timer.expiry());
    for (Seat& seat : table.seats) {
      if (!seat.line) continue;
      if (leaving_) seat.player.leave();
      if (seat.player.stage() == Stage::my_turn) {
        seat.player.fire(
            random_.pick(~seat.player.duel()->game().view(seat.player.seat()).fired()));
        table.waiting_since = Clock::now();
      }
      seat.send_mail();
    }
    if (leaving_) return;
    table.timer.expires_at(table.timer.expiry() + 1s);
    table.timer.async_wait([this, &table](auto) { tick(table); });
  }

  void hear(Table& table, Side side, const net::ServerMessage& message) {
    const auto* news = std::get_if<net::News>(&message);
    const auto* event = news == nullptr ? nullptr : std::get_if<net::Event>(&news->item);
    const auto* move = event == nullptr ? nullptr : std::get_if<net::Move>(&event->act);
    if (move != nullptr && std::holds_alternative<net::Fire>(*move) && event->by != side) {
      (table.has_computer ? thinking_ : relay_).add(table.waiting_since);
    }
    if (table.has_computer && news != nullptr) table.waiting_since = Clock::now();

    net::Player& player = table.seats[side].player;
    player.receive(message);
    if (player.welcome() && !table.has_computer && !table.seats[net::kGuest].line) {
      dial(table, net::kGuest, {.code = player.welcome()->code});
    }
    if (player.stage() == Stage::placing) player.place(random_.pick(fleets_));
    player.ask_rematch();
    table.seats[side].send_mail();
  }

  const Load& load_;
  const ServerProcess& server_;
  boost::asio::io_context context_{1};
  std::deque<Table> tables_;
  Random random_{1};
  std::vector<Fleet> fleets_;
  Delays relay_;
  Delays thinking_;
  Delays lateness_;
  int mishaps_ = 0;
  bool leaving_ = false;
};

int measure(const Load& load) {
  platform::raise_open_file_limit();
  cpu_set_t usable{};
  sched_getaffinity(0, sizeof usable, &usable);
  // The server's thread for the computer needs a core besides.
  if (load.computer_rooms == 0) keep_to_core(usable, 0);
  const ServerProcess server;
  if (load.computer_rooms == 0) keep_to_core(usable, 1);
  for (int wave = 1; wave <= 2; ++wave) {
    fmt::print("wave {}: ", wave);
    Wave(load, server).run();
  }
  return cli::kDone;
}

}  // namespace
}  // namespace seabattle

int main(int argc, char** argv) {
  using namespace seabattle::cli;
  seabattle::Load load;
  return run_program(
      {.name = "bench-server",
       .summary = "Measure relay time and memory of seabattle serve under load",
       .options = {{"--games", "N", "Games between two clients (5000)",
                    into_number(load.games, 0, 10'000)},
                   {"--seconds", "N", "How long each wave is measured (30)",
                    into_number(load.seconds, 1, 3600)},
                   {"--computers", "N", "Games against the computer besides (0)",
                    into_number(load.computer_rooms, 0, 100)},
                   {"--level", "LEVEL", "The computer's level (expert)", into_text(load.level)}},
       .run = [&load] { return seabattle::measure(load); }},
      {}, argc, argv);
}
