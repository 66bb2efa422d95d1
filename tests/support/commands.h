#pragma once

#include <string>
#include <vector>

#include "record/record_json.h"
#include "support/child.h"

namespace seabattle::test {

inline std::vector<std::string> seabattle_with(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program("seabattle"));
  return arguments;
}

inline Finished seabattle(const std::vector<std::string>& arguments, std::string_view input = {}) {
  return run(seabattle_with(arguments), input);
}

/// A BOT argument for the scripted bot.
inline std::string scripted(const std::string& script = "") {
  return "'" + program("scripted-bot") + "' " + script;
}

inline std::vector<Record> games_of(const std::string& path) {
  std::vector<Record> games;
  for (const std::string& line : lines_of(read_file(path))) games.push_back(*parse_record(line));
  return games;
}

}  // namespace seabattle::test
