#include "cli/input/entrants.h"

#include <filesystem>
#include <map>
#include <set>

#include "arena/process/bot_folder.h"
#include "base/text.h"
#include "cli/input/bot_options.h"
#include "cli/output/terminal.h"

namespace seabattle::cli {
namespace {

struct Entrant {
  arena::BotCommand bot;
  std::string longer_name;  ///< For when another has its name. Empty if the user chose the name.
};

Entrant read_argument(const std::string& text) {
  const std::size_t equals = text.find('=');
  const std::string name = text.substr(0, equals);
  std::error_code ignored;
  // In "python3 bot.py --depth=3", what precedes the sign is no name.
  const bool named = equals != std::string::npos && !trimmed(name).empty() &&
                     !std::filesystem::exists(text, ignored) &&
                     (name.find(' ') == std::string::npos || !arena::BotCommand::parse(text));
  if (!named) return {find_bot(text), printable(text, 80)};
  arena::BotCommand bot = find_bot(text.substr(equals + 1));
  bot.name = printable(trimmed(name), 60);
  return {bot, ""};
}

}  // namespace

std::vector<arena::BotCommand> find_entrants(const std::vector<std::string>& arguments,
                                             const std::string& folder) {
  std::vector<Entrant> entrants;
  entrants.reserve(arguments.size());
  for (const std::string& argument : arguments) entrants.push_back(read_argument(argument));
  if (!folder.empty()) {
    const Result<arena::BotFolder> found = arena::read_bot_folder(folder);
    if (!found) throw UsageError(found.error().text);
    for (const std::string& why : found->skipped) warn("skipped " + why.substr(0, why.size() - 1));
    for (const arena::BotCommand& bot : found->bots) {
      const std::filesystem::path file = bot.folder.empty() ? bot.words.back() : bot.folder;
      entrants.push_back({bot, printable(file.filename().string(), 80)});
    }
  }

  std::map<std::string, int> uses;
  std::set<std::string> taken;
  for (const Entrant& entrant : entrants) {
    ++uses[entrant.bot.name];
    if (!entrant.longer_name.empty()) continue;
    if (taken.contains(entrant.bot.name)) {
      throw UsageError("two bots are named " + in_quotes(entrant.bot.name));
    }
    taken.insert(entrant.bot.name);
  }
  std::vector<arena::BotCommand> bots;
  for (auto& [bot, longer_name] : entrants) {
    if (!longer_name.empty()) {
      const std::string base = uses[bot.name] > 1 ? longer_name : bot.name;
      bot.name = base;
      for (int copy = 2; taken.contains(bot.name); ++copy) {
        bot.name = base + " (" + std::to_string(copy) + ")";
      }
      taken.insert(bot.name);
    }
    bots.push_back(bot);
  }
  return bots;
}

}  // namespace seabattle::cli
