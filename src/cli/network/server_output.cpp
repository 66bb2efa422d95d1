#include "cli/network/server_output.h"

#include <mutex>

#include "base/text.h"
#include "platform/descriptor.h"
#include "platform/terminal.h"
#include "record/record_json.h"

namespace seabattle::cli {
namespace {

/// Not by `std::cerr`, whose lock a stuck write would hold against the program's exit.
void write_to_standard_error(std::string_view text) {
  std::array<platform::Watch, 1> errors{
      {{.descriptor = platform::descriptor_of(platform::Stream::errors), .for_writing = true}}};
  while (!text.empty()) {
    const std::optional<std::size_t> written = platform::write_some(errors[0].descriptor, text);
    if (!written) return;
    text.remove_prefix(*written);
    if (!text.empty()) platform::wait_for_any(errors);
  }
}

}  // namespace

class ServerOutput::Log {
 public:
  void add(const std::string& text) {
    const std::scoped_lock lock(mutex_);
    const std::string date = date_now() + ' ';
    std::string lines = date + text + '\n';
    if (lost_ > 0) {
      lines.insert(0, date + "the log was not read, and lost " + counted(lost_, "line") + '\n');
    }
    const bool taken = writer_.push(std::move(lines));
    lost_ = taken ? 0 : lost_ + 1;
  }

  void add_game(const std::string& why, const Record& game) { add(why + ": " + to_json(game)); }

  void finish() { writer_.finish(std::chrono::seconds(1)); }

 private:
  std::mutex mutex_;
  long long lost_ = 0;
  net::BackgroundWriter<std::string> writer_{kMostWaitingLines, write_to_standard_error};
};

ServerOutput::ServerOutput(const std::string& record_path)
    : log_(std::make_shared<Log>()),
      record_(kMostWaitingGames,
              [log = log_, recorder = std::make_shared<Recorder>(record_path)](const Record& game) {
                try {
                  recorder->keep(game);
                } catch (const std::runtime_error& error) {
                  log->add_game(error.what(), game);
                }
              }) {}

void ServerOutput::log(const std::string& text) { log_->add(text); }

void ServerOutput::keep(const Record& game) {
  const bool taken = record_.push(game);
  if (!taken) log_->add_game("too many games are waiting for the record", game);
}

void ServerOutput::finish(const std::string& last_words) {
  for (const Record& game : record_.finish(std::chrono::seconds(2))) {
    log_->add_game("the record was still locked or blocked at the end", game);
  }
  log_->add(last_words);
  log_->finish();
}

}  // namespace seabattle::cli
