#include "arena/process/bot_folder.h"

#include <filesystem>
#include <map>
#include <set>

#include "base/text.h"
#include "platform/program.h"

namespace seabattle::arena {
namespace {

namespace fs = std::filesystem;

Result<BotCommand> bot_at(const fs::path& path) {
  static const std::map<std::string, std::string> interpreters{
      {".py", "python3 "}, {".jar", "java -jar "}, {".java", "java "}};
  const auto interpreter = interpreters.find(path.extension());
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    if (platform::is_program(path / "run")) return BotCommand::parse(path);
    return Problem{"it has no executable \"run\"."};
  }
  if (interpreter == interpreters.end() && !platform::is_program(path)) {
    return Problem{"it is neither executable nor a .py, .java or .jar file."};
  }
  const bool interpreted = interpreter != interpreters.end();
  Result<BotCommand> bot =
      BotCommand::parse((interpreted ? interpreter->second : "") + shell_word(path));
  if (bot) bot->name = printable((interpreted ? path.stem() : path.filename()).string(), 60);
  return bot;
}

}  // namespace

Result<BotFolder> read_bot_folder(const std::string& path) {
  std::error_code error;
  std::set<fs::path> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with('.') && name != "__pycache__") entries.insert(fs::absolute(entry.path()));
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
