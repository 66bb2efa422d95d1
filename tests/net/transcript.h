#pragma once

// A talk with a server, written down a line for each step:
//   NAME says JSON    NAME gets JSON    NAME drops    time passes SECONDS
// The game is classic unless the first line is "room has RULES".

#include <algorithm>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "base/text.h"
#include "rules/general/packing.h"
#include "server/lobby.h"

namespace seabattle::net {

struct TranscriptLine {
  std::string who;
  std::string verb;
  std::string text;

  static TranscriptLine parse(std::string_view line) {
    const auto take_word = [&line] {
      const std::string word(line.substr(0, line.find(' ')));
      line.remove_prefix(std::min(word.size() + 1, line.size()));
      return word;
    };
    return {take_word(), take_word(), std::string(line)};
  }

  /// Of a first line.
  RuleSet rules() const {
    const Result<RuleSet> rules =
        playable_rules(verb == "has" ? text : "classic", kMostPackingEffort);
    return rules ? *rules : RuleSet();
  }
};

/// The server of Ann's window, with a clock of 30 s. A client connects when it has something to
/// say.
class TranscriptServer {
 public:
  std::map<std::string, std::deque<std::string>> sent;
  std::vector<Record> games;

  explicit TranscriptServer(const RuleSet& rules) : rules_(rules) {}

  static std::string host_secret() {
    std::string secret(64, 'a');
    return secret;
  }

  void perform(const TranscriptLine& line) {
    if (line.verb == "says") {
      lobby_.receive(connection_of(line.who), line.text, now_);
    } else if (line.verb == "drops") {
      lobby_.part(connection_of(line.who), now_);
      open_.erase(line.who);
    } else if (line.verb == "passes") {
      wait(Seconds(parse_number<std::uint8_t>(line.text).value_or(0)));
    }
  }

  void wait(Time::duration time) {
    const Time end = now_ + time;
    while (lobby_.deadline() <= end) lobby_.expire(now_ = std::max(now_, lobby_.deadline()));
    now_ = end;
  }

  bool is_empty() const { return lobby_.rooms() + lobby_.connections() + lobby_.keys() == 0; }

 private:
  Lobby::Id connection_of(const std::string& who) {
    if (const auto found = open_.find(who); found != open_.end()) return found->second;
    names_.push_back(who);
    const Lobby::Id id = open_[who] = std::ssize(names_);
    lobby_.arrive(id, "192.0.2.1", now_);
    return id;
  }

  RuleSet rules_;
  Time now_ = Time() + std::chrono::hours(24);
  std::vector<std::string> names_;
  std::map<std::string, Lobby::Id> open_;
  Lobby lobby_{
      {.hosted = HostedRoom{"Ann", host_secret(), "0123456789abcdef", Seconds(30), true, rules_},
       .on_game = [this](const Record& game) { games.push_back(game); }},
      {.send =
           [this](Lobby::Id id, const ServerMessage& message) {
             sent[names_[id - 1]].push_back(encode(message));
           },
       .close = [this](Lobby::Id id) { open_.erase(names_[id - 1]); }},
      now_};
};

}  // namespace seabattle::net
