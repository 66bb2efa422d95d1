#include "arena/referee/bot.h"

#include <fmt/format.h>

#include <variant>

#include "base/text.h"
#include "protocol/hints.h"

namespace seabattle::arena {
namespace {

using std::chrono::milliseconds;

// Time for a bot that has forfeited or closed its output to finish dying.
constexpr milliseconds kTimeToDie{200};

// Time for a bot whose field was refused at an early row to print the others.
constexpr milliseconds kTimeForRows{200};

// How long after a bot's death a signal to the referee is still taken for the cause. A bot that
// handles its signal may exit like any other, so every crash gets a moment.
constexpr milliseconds kShutdownAfterSignal{1000};
constexpr milliseconds kShutdownAfterExit{100};

Phrase in_seconds(Clock::duration time) {
  return phrase("%1 s", fmt::format("{:g}", std::chrono::duration<double>(time).count()));
}

}  // namespace

Bot::Bot(const BotCommand& command, std::uint64_t seed, const RefereeSettings& settings,
         const platform::Stop& stop, Transcript* transcript)
    : name_(command.name),
      settings_(settings),
      transcript_(transcript),
      pipes_(command, seed, stop),
      reader_(settings.strict, settings.rules),
      watch_(settings.rules) {
  if (transcript == nullptr) return;
  pipes_.on_errors = [transcript, name = name_,
                      lines = protocol::LineBuffer()](std::string_view bytes) mutable {
    if (!transcript->wants_errors()) return;
    lines.append(bytes);
    while (const std::optional<std::string> line = take_native_line(lines)) {
      transcript->received_error(name, *line);
    }
  };
}

Result<general::Fleet, Forfeit> Bot::arrange() {
  if (!settings_.rules.is_classic()) send(protocol::Rules{settings_.rules.pairs()});
  send(protocol::Arrange{});
  BotClock clock(settings_.time_limit + (settings_.strict ? milliseconds() : settings_.startup),
                 sent_at_);
  Result<general::Fleet, Forfeit> fleet = await<general::Fleet>(
      clock, Reason::bad_fleet, [this](std::string_view line) { return reader_.read_fleet(line); });
  if (fleet) watch_.answered();
  return fleet;
}

Result<std::vector<general::Cell>, Forfeit> Bot::shoot(int count) {
  if (settings_.rules.turn() == Turn::salvo) {
    send(protocol::Shoot{count});
  } else if (!keeps_the_turn()) {
    send(protocol::Shoot{});
  }
  shots_at_request_ = shots_;
  BotClock clock(settings_.time_limit, sent_at_);
  std::vector<general::Cell> shots;
  while (std::ssize(shots) < count) {
    ++shots_;
    const Result<general::Cell, Forfeit> shot = await<general::Cell>(
        clock, Reason::bad_shot, [this](std::string_view line) { return reader_.read_shot(line); });
    if (!shot) return shot.error();
    if (const std::optional<Forfeit> repeat = note_shot(*shot)) return *repeat;
    shots.push_back(*shot);
  }
  watch_.answered();
  return shots;
}

std::optional<Forfeit> Bot::note_shot(general::Cell shot) {
  int& earlier = shot_number_at_[shot];
  if (earlier == 0) {
    earlier = shots_;
    return std::nullopt;
  }
  if (settings_.repeats_are_misses) ++repeats_;
  if (settings_.repeats_are_misses && repeats_ <= kMostRepeats) return std::nullopt;
  const Phrase what =
      phrase("it printed \"%1\", as it did for shot %2; expected a cell that it has not fired at.",
             shot, earlier);
  if (repeats_ == 0) return forfeit(Reason::repeated_shot, what);
  return forfeit(Reason::repeated_shot,
                 phrase("%1 Only %2 repeats count as misses.", what, kMostRepeats));
}

std::vector<Lapse> Bot::finish() {
  if (!settings_.awaits_exit) return {};
  const std::optional<platform::Exit> exit = forfeited_
                                                 ? pipes_.await_exit_until(sent_at_ + kTimeToDie)
                                                 : pipes_.await_exit(settings_.time_limit);
  BotClock no_time({}, Clock::now());
  for (int lines = 0; transcript_ != nullptr && lines < 100; ++lines) {
    const std::optional<std::string> unasked = pipes_.read_line(no_time);
    if (!unasked) break;
    transcript_->received(name_, *unasked);
  }

  std::vector<Lapse> lapses;
  if (forfeited_) return lapses;
  for (const protocol::Quirk quirk : reader_.quirks()) {
    lapses.push_back(
        {"format", phrase("printed %1, which a strict referee refuses", describe(quirk))});
  }
  if (watch_.shot_after_hit()) {
    lapses.push_back(
        {"format", phrase("shot again after a hit, and so seems to ignore the Rules line")});
  }
  if (!exit) {
    lapses.push_back({"late-exit", phrase("was still running %1 after the verdict, and was killed",
                                          in_seconds(settings_.time_limit))});
  } else if (!exit->clean()) {
    rule_out_shutdown(exit);
    lapses.push_back({"exit-status", phrase("%1 at the end of the game", describe_end(*exit))});
  }
  return lapses;
}

bool Bot::keeps_the_turn(const protocol::RefereeLine& line) const {
  const auto* const response = std::get_if<general::Response>(&line);
  return response != nullptr && general::shoots_again(settings_.rules, response->answer);
}

void Bot::send(const protocol::RefereeLine& line) {
  const std::string text = protocol::to_text(line);
  const bool asks_for_shot = keeps_the_turn(line) || std::holds_alternative<protocol::Shoot>(line);
  if (asks_for_shot && pipes_.prints_within({})) {
    reader_.note_unasked();
    watch_.shot_unasked();
  }
  if (transcript_ != nullptr) transcript_->sent(name_, text);
  watch_.sent(line);
  last_sent_ = line;
  sent_at_ = Clock::now();
  pipes_.send(text);
}

template <class Value, class Read>
Result<Value, Forfeit> Bot::await(BotClock& clock, Reason if_wrong, Read read) {
  while (const std::optional<std::string> line = read_line(clock)) {
    const std::optional<Result<Value>> value = read(*line);
    if (!value) continue;
    if (!*value) return forfeit(if_wrong, value->error());
    answer_time_ =
        std::chrono::duration_cast<std::chrono::microseconds>(clock.charged_by(Clock::now()));
    return **value;
  }
  return no_answer(clock);
}

std::optional<std::string> Bot::read_line(BotClock& clock) {
  std::optional<std::string> line = pipes_.read_line(clock);
  if (!line) return line;
  if (transcript_ != nullptr) transcript_->received(name_, *line);
  watch_.received(*line);
  return line;
}

Phrase Bot::expected_answer() const {
  if (shots_ == 0) {
    const Phrase field = protocol::expected_field(settings_.rules);
    if (reader_.marks_read() == 0) return field;
    return settings_.rules.needs_letters()
               ? phrase("%1, but only %n mark(s) came", field, reader_.marks_read())
               : phrase("%1, but only %n digit(s) came", field, reader_.marks_read());
  }
  const auto* const request = std::get_if<protocol::Shoot>(&last_sent_);
  const int asked = request == nullptr ? 1 : request->salvo.value_or(1);
  if (asked == 1) return phrase("expected a shot");
  return phrase("expected %n shot(s), a line each, and got %1", shots_ - shots_at_request_ - 1,
                asked);
}

Forfeit Bot::no_answer(const BotClock& clock) {
  const std::string request = protocol::to_text(last_sent_);
  const std::string_view unfinished = pipes_.unread_output();
  Phrase seen = expected_answer();
  if (!unfinished.empty()) {
    seen = phrase("%1. It printed %2 with no line end", seen, in_quotes(unfinished));
  }

  if (pipes_.output_ended()) return crash(request, seen);
  silence_ = explain_silence(pipes_, clock, last_sent_);
  return forfeit(Reason::timeout, phrase("no answer to \"%1\" came in %2; %3. %4", request,
                                         in_seconds(clock.limit()), seen,
                                         advice_for(silence_, last_sent_, settings_.strict)));
}

Forfeit Bot::crash(const std::string& request, const Phrase& expected) {
  const std::optional<platform::Exit> exit = pipes_.await_exit(kTimeToDie);
  rule_out_shutdown(exit);
  const Phrase end = exit ? describe_end(*exit) : phrase("closed its output");
  return forfeit(Reason::crash,
                 phrase("it %1 before answering \"%2\"; %3.", end, request, expected));
}

Phrase Bot::describe_end(const platform::Exit& exit) const {
  if (!pipes_.exceeded_memory()) return exit.describe();
  return phrase("was killed for using more than %1 MiB of memory", pipes_.most_memory() >> 20U);
}

/// A scheduler that ends a job may signal the bots before the referee. That is no fault of theirs,
/// so this waits a little for the referee's own signal, and then throws `Stopped`.
void Bot::rule_out_shutdown(const std::optional<platform::Exit>& exit) const {
  if (pipes_.exceeded_memory()) return;
  const bool terminated = !exit || exit->was_terminated();
  pipes_.await_stop(terminated ? kShutdownAfterSignal : kShutdownAfterExit);
}

Forfeit Bot::forfeit(Reason reason, const Phrase::Argument& what) {
  forfeited_ = true;
  const Phrase move = shots_ == 0 ? phrase("fleet") : phrase("shot %1", shots_);
  return {reason, joined({name_, ", ", move, ": ", what, quoted_errors()}), rules_hint(reason)};
}

std::optional<Phrase> Bot::rules_hint(Reason reason) {
  const bool fell_silent = reason == Reason::timeout || reason == Reason::crash;
  BotClock clock(kTimeForRows, Clock::now());
  for (bool more = !fell_silent; more && watch_.awaits_rows();) more = read_line(clock).has_value();
  if (const std::optional<Phrase> sign = watch_.sign())
    return ignored_rules(*sign, settings_.rules);

  const bool never_read_it = silence_ == Silence::starting || silence_ == Silence::starved;
  const bool began_no_field = reason == Reason::bad_fleet && reader_.marks_read() == 0;
  if (!watch_.strange_line() || never_read_it || !(fell_silent || began_no_field)) {
    return std::nullopt;
  }
  return phrase(
      "It may have ignored the Rules line: it failed right after \"%1\", which the classic game "
      "never sends.",
      *watch_.strange_line());
}

Phrase Bot::quoted_errors() {
  std::string lines;
  for (const std::string& line : pipes_.last_errors()) lines += "\n| " + line;
  if (lines.empty()) return joined({});
  return joined({"\n", phrase("The end of its standard error:"), lines});
}

}  // namespace seabattle::arena
