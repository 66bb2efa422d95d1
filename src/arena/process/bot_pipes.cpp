#include "arena/process/bot_pipes.h"

#include <poll.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "base/text.h"

namespace seabattle::arena {
namespace {

constexpr std::size_t kPipeBytes = 65'536;
constexpr std::size_t kErrorTailBytes = 2048;
constexpr std::size_t kErrorTailLines = 10;

using Chunk = std::array<char, kPipeBytes>;

/// Closes the pipe at its end.
std::string_view read_some(Descriptor& pipe, Chunk& chunk) {
  if (!pipe) return {};
  const ssize_t count = read(pipe.get(), chunk.data(), chunk.size());
  if (count > 0) return {chunk.data(), static_cast<std::size_t>(count)};
  if (count == 0 || (errno != EAGAIN && errno != EINTR)) pipe.close();
  return {};
}

}  // namespace

void BotPipes::pair_with(BotPipes& other) {
  partner_ = &other;
  other.partner_ = this;
}

void BotPipes::send(std::string_view line) {
  pending_input_.append(line).push_back('\n');
  write_pending();
}

std::optional<std::string> BotPipes::read_line(Clock::time_point deadline) {
  bool last_look = false;
  while (true) {
    if (std::optional<std::string> line = output_.take_line()) return line;
    if (last_look || output_ended()) return std::nullopt;
    last_look = Clock::now() >= deadline;
    if (!exit_) {
      wait(deadline);
    } else if (!read_output()) {
      process_.output.close();  // A child of the bot may hold it open.
    }
  }
}

void BotPipes::close_input() {
  if (pending_input_.empty()) process_.input.close();
}

bool BotPipes::prints_by(Clock::time_point deadline) {
  while (trimmed(output_.rest()).empty() && !output_ended() && !exit_ && Clock::now() < deadline) {
    wait(deadline);
  }
  if (output_.rest().empty()) read_output();
  return !trimmed(output_.rest()).empty();
}

std::optional<Exit> BotPipes::await_exit(Clock::time_point deadline) {
  for (bool last_look = false; !exit_ && !last_look;) {
    close_input();
    last_look = Clock::now() >= deadline;
    wait(deadline);
  }
  return exit_;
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

void BotPipes::wait(Clock::time_point deadline) {
  enum Slot : std::uint8_t { kStop, kOutput, kErrors, kPartnerErrors, kInput, kExited };
  std::array<pollfd, 6> slots{{
      {stop_.descriptor(), POLLIN, 0},
      {process_.output.get(), POLLIN, 0},
      {process_.errors.get(), POLLIN, 0},
      {partner_ == nullptr ? -1 : partner_->process_.errors.get(), POLLIN, 0},
      {pending_input_.empty() ? -1 : process_.input.get(), POLLOUT, 0},
      {process_.exited.get(), POLLIN, 0},
  }};
  using std::chrono::milliseconds;
  milliseconds left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
  if (!process_.exited) left = std::min(left, milliseconds(2));
  while (poll(slots.data(), slots.size(), static_cast<int>(std::max<long>(left.count(), 0))) < 0 &&
         errno == EINTR) {
    left = {};
  }

  if (slots[kStop].revents != 0) throw Stopped();
  if (slots[kOutput].revents != 0) read_output();
  if (slots[kErrors].revents != 0) read_errors();
  if (slots[kPartnerErrors].revents != 0 && partner_ != nullptr) partner_->read_errors();
  if (slots[kInput].revents != 0) write_pending();
  if (slots[kExited].revents != 0 || !process_.exited) exit_ = process_.exit();
}

void BotPipes::write_pending() {
  const ssize_t written = write(process_.input.get(), pending_input_.data(), pending_input_.size());
  if (written >= 0) {
    pending_input_.erase(0, written);
  } else if (errno != EAGAIN && errno != EINTR) {
    pending_input_.clear();  // It has closed its input. That shows when it next fails to answer.
  }
}

bool BotPipes::read_output() {
  Chunk chunk;
  const std::string_view bytes = read_some(process_.output, chunk);
  if (output_.rest().size() < kPipeBytes) output_.append(bytes);
  return !bytes.empty();
}

void BotPipes::read_errors() {
  Chunk chunk;
  const std::string_view bytes = read_some(process_.errors, chunk);
  if (on_errors) on_errors(bytes);
  error_tail_ += bytes.substr(bytes.size() - std::min(bytes.size(), kErrorTailBytes));
  error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), kErrorTailBytes));
}

}  // namespace seabattle::arena
