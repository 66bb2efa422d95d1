#include "arena/process/bot_pipes.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "platform/system.h"

namespace seabattle::arena {
namespace {

constexpr std::size_t kPipeBytes = 65'536;
constexpr std::size_t kErrorTailBytes = 2048;
constexpr std::size_t kErrorTailLines = 10;

using Chunk = std::array<char, kPipeBytes>;

/// Closes the pipe at its end.
std::string_view read_chunk(platform::Descriptor& pipe, Chunk& chunk) {
  if (!pipe) return {};
  const std::optional<std::string_view> bytes = platform::read_some(pipe.get(), chunk);
  if (!bytes) pipe.close();
  return bytes.value_or("");
}

}  // namespace

std::optional<std::string> take_native_line(protocol::LineBuffer& printed) {
  std::optional<std::string> line = printed.take_line();
  if (line && !platform::this_system().is_unix && line->ends_with('\r')) line->pop_back();
  return line;
}

void BotPipes::pair_with(BotPipes& other) {
  partner_ = &other;
  other.partner_ = this;
}

void BotPipes::send(std::string_view line) {
  pending_input_.append(line).push_back('\n');
  write_pending();
}

std::optional<std::string> BotPipes::read_line(BotClock& clock) {
  bool last_look = false;
  while (true) {
    if (std::optional<std::string> line = take_native_line(output_)) return line;
    if (last_look || output_ended()) return std::nullopt;
    last_look = clock.has_run_out();
    if (!exit_) {
      wait(clock);
    } else if (!read_output()) {
      process_.output.close();  // A child of the bot may hold it open.
    }
  }
}

void BotPipes::close_input() {
  if (pending_input_.empty()) process_.input.close();
}

bool BotPipes::prints_within(Clock::duration limit) {
  BotClock clock(limit, Clock::now());
  while (trimmed(output_.rest()).empty() && !output_ended() && !exit_ && !clock.has_run_out()) {
    wait(clock);
  }
  if (output_.rest().empty()) read_output();
  return !trimmed(output_.rest()).empty();
}

std::optional<platform::Exit> BotPipes::await_exit(Clock::duration limit) {
  BotClock clock(limit, Clock::now());
  for (bool last_look = false; !exit_ && !last_look;) {
    close_input();
    last_look = clock.has_run_out();
    wait(clock);
  }
  return exit_;
}

std::optional<platform::Exit> BotPipes::await_exit_until(Clock::time_point deadline) {
  while (!exit_ && Clock::now() < deadline) {
    close_input();
    exchange_bytes(deadline);
  }
  return exit_;
}

void BotPipes::await_stop(std::chrono::milliseconds time) const {
  if (platform::wait_until_readable(stop_.descriptor(), time)) throw platform::Stopped();
}

std::vector<std::string> BotPipes::last_errors() {
  read_errors();
  std::vector<std::string> lines;
  for (std::string_view rest = trimmed(error_tail_);
       !rest.empty() && lines.size() < kErrorTailLines;) {
    const std::size_t start = rest.rfind('\n') + 1;
    std::string_view line = rest.substr(start);
    if (line.ends_with('\r')) line.remove_suffix(1);
    constexpr std::size_t kWidest = 200;
    const bool cut = line.size() > kWidest;
    lines.push_back(cut ? "…" + printable(line.substr(line.size() - kWidest)) : printable(line));
    rest = rest.substr(0, start == 0 ? 0 : start - 1);
  }
  std::ranges::reverse(lines);
  return lines;
}

void BotPipes::wait(BotClock& clock) {
  if (paused_) process_.tree().resume();
  paused_ = false;
  exchange_bytes(clock.has_run_out() ? Clock::now() : clock.next_look());
  enforce_memory_limit();
  if (partner_ != nullptr) partner_->enforce_memory_limit();

  const Clock::time_point now = Clock::now();
  if (now < clock.next_look()) return;
  clock.look(now, process_.tree().measure());
  if (partner_ != nullptr && clock.is_starved()) partner_->pause_if_hogging();
}

/// It stays paused until it is next waited for. One busy thread at most halves the other's speed,
/// so a bot may think ahead with that.
void BotPipes::pause_if_hogging() {
  if (process_.tree().measure().runnable_threads < 2) return;
  process_.tree().pause();
  paused_ = true;
}

void BotPipes::enforce_memory_limit() {
  constexpr std::chrono::milliseconds kBetweenChecks{50};
  if (most_memory_ == 0 || Clock::now() - memory_checked_at_ < kBetweenChecks) return;
  if (process_.tree().uses_more_memory_than(most_memory_)) {
    exceeded_memory_ = true;
    process_.tree().kill();
  }
  memory_checked_at_ = Clock::now();
}

void BotPipes::exchange_bytes(Clock::time_point deadline) {
  enum Slot : std::uint8_t { kStop, kOutput, kErrors, kPartnerErrors, kInput, kExited };
  std::array<platform::Watch, 6> slots{{
      {stop_.descriptor()},
      {process_.output.get()},
      {process_.errors.get()},
      {partner_ == nullptr ? -1 : partner_->process_.errors.get()},
      {.descriptor = pending_input_.empty() ? -1 : process_.input.get(), .for_writing = true},
      {process_.exited.get()},
  }};
  using std::chrono::milliseconds;
  milliseconds left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
  if (!process_.exited) left = std::min(left, milliseconds(2));
  platform::wait_for_any(slots, left);

  if (slots[kStop].ready) throw platform::Stopped();
  if (slots[kOutput].ready) read_output();
  if (slots[kErrors].ready) read_errors();
  if (slots[kPartnerErrors].ready && partner_ != nullptr) partner_->read_errors();
  if (slots[kInput].ready) write_pending();
  if (slots[kExited].ready || !process_.exited) exit_ = process_.exit();
}

void BotPipes::write_pending() {
  const std::optional<std::size_t> written =
      platform::write_some(process_.input.get(), pending_input_);
  // If it has closed its input, that shows when it next fails to answer.
  pending_input_.erase(0, written.value_or(pending_input_.size()));
}

bool BotPipes::read_output() {
  Chunk chunk;
  const std::string_view bytes = read_chunk(process_.output, chunk);
  if (on_output) {
    on_output(bytes);
  } else if (output_.rest().size() < kPipeBytes) {
    output_.append(bytes);
  }
  return !bytes.empty();
}

void BotPipes::read_errors() {
  Chunk chunk;
  const std::string_view bytes = read_chunk(process_.errors, chunk);
  if (on_errors) on_errors(bytes);
  error_tail_ += bytes.substr(bytes.size() - std::min(bytes.size(), kErrorTailBytes));
  error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), kErrorTailBytes));
}

}  // namespace seabattle::arena
