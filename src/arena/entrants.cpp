#include "arena/entrants.h"

#include <filesystem>
#include <map>
#include <set>

#include "base/text.h"

namespace seabattle::arena {
namespace {

namespace fs = std::filesystem;

Result<BotCommand> bot_at(const fs::path& path) {
  static const std::map<std::string, std::string> interpreters{
      {".py", "python3 "}, {".jar", "java -jar "}, {".java", "java "}};
  std::error_code ignored;
  const bool is_folder = fs::is_directory(path, ignored);
  const auto interpreter = interpreters.find(path.extension());
  const bool interpreted = !is_folder && interpreter != interpreters.end();
  Result<BotCommand> bot = BotCommand::parse((interpreted ? interpreter->second : "") +
                                             shell_word(is_folder ? path / "run" : path));
  if (!bot) return bot;
  bot->name = printable((interpreted ? path.stem() : path.filename()).string(), 60);
  if (is_folder) bot->folder = path;
  return bot;
}

}  // namespace

Result<BotFolder> read_bot_folder(const std::string& path) {
  std::error_code error;
  std::set<fs::path> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    if (!entry.path().filename().string().starts_with('.'))
      entries.insert(fs::absolute(entry.path()));
  }
  if (error) return Problem{"cannot read the folder " + printable(path) + ": " + error.message()};

  BotFolder folder;
  for (const fs::path& entry : entries) {
    const Result<BotCommand> bot = bot_at(entry);
    if (bot) {
      folder.bots.push_back(*bot);
    } else {
      folder.skipped.push_back(printable(entry.filename().string()) + ": " + bot.error().text);
    }
  }
  return folder;
}

}  // namespace seabattle::arena
