#include "arena/process/bot_command.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <limits>
#include <optional>

#include "base/text.h"
#include "platform/program.h"
#include "platform/system.h"

namespace seabattle::arena {
namespace {

namespace fs = std::filesystem;

fs::file_type type_of(const std::string& path) {
  std::error_code ignored;
  return fs::status(path, ignored).type();
}

bool is_file(const std::string& path) { return type_of(path) == fs::file_type::regular; }

std::uint64_t fitting_int(std::uint64_t seed) {
  return seed & std::numeric_limits<std::int32_t>::max();
}

Result<std::string> find_program(const std::string& word) {
  const bool bare = is_bare_name(word);
  if (const auto here = platform::program_at(word)) return bare ? "./" + *here : *here;
  if (const auto found = bare ? platform::find_on_path(word) : std::nullopt) return *found;
  const std::string shown = in_quotes(word, 200);
  constexpr std::array<std::string_view, 6> kCompiled{".c", ".cc", ".cpp", ".go", ".pas", ".rs"};
  if (is_file(word) && std::ranges::count(kCompiled, fs::path(word).extension().string()) > 0) {
    return Problem{shown + " is source code. Compile it first."};
  }

  if (is_file(word) && !platform::this_system().is_unix) {
    return Problem{shown +
                   " is no .exe or .bat file. Name its interpreter, as in \"node bot.js\"."};
  }
  if (is_file(word)) {
    return Problem{shown + " is not executable. Run chmod +x on it, or name its interpreter, as " +
                   "in \"python3 bot.py\"."};
  }
  if (type_of(word) == fs::file_type::directory) {
    return Problem{shown + " is a folder with no program \"run\" in it."};
  }
  return Problem{"there is no program " + shown + "."};
}

}  // namespace

Result<BotCommand> BotCommand::parse(const std::string& text) {
  if (const auto run = text.empty() ? std::nullopt : platform::program_at(text + "/run")) {
    const fs::path folder = fs::absolute(text + '/').lexically_normal().parent_path();
    return BotCommand{.name = printable(folder.filename().string(), 60),
                      .words = {(folder / fs::path(*run).filename()).string()},
                      .folder = folder.string()};
  }
  Result<std::vector<std::string>> words = is_file(text) ? std::vector{text} : split_words(text);
  if (!words) return words.error();
  // It may be a command, or the path of a file with a space in it.
  if (words->size() > 1 && !is_bare_name(words->front()) && text.starts_with(words->front()) &&
      type_of(words->front()) == fs::file_type::not_found && !find_program(words->front())) {
    return Problem{"there is no file " + in_quotes(text, 200) + ", and no program " +
                   in_quotes(words->front(), 200) + "."};
  }
  return from_words(*std::move(words));
}

Result<BotCommand> BotCommand::from_words(std::vector<std::string> words) {
  if (words.empty()) return Problem{"a bot's command is empty."};
  const Result<std::string> program = find_program(words.front());
  if (!program) return program.error();

  std::string name;
  for (const std::string& word : words) {
    const std::string file = fs::path(word).filename().string();
    name += (name.empty() ? "" : " ") + (is_file(word) ? file : word);
  }
  const bool found_on_path = !platform::program_at(words.front());
  words.front() = *program;
  return BotCommand{.name = printable(name, 60), .words = words, .found_on_path = found_on_path};
}

BotCommand BotCommand::level(std::string_view name) {
  return {.name = std::string(name),
          .words = {platform::program_beside_this("seabattle-bot"), "--level", std::string(name),
                    "--seed", std::string(kSeedPlaceholder)},
          .is_level = true};
}

Result<BotCommand> BotCommand::from_path(const std::string& name) {
  const std::optional<std::string> program = platform::find_on_path(name);
  if (!program) return Problem{"there is no program " + in_quotes(name) + "."};
  return BotCommand{.name = name, .words = {*program}, .found_on_path = true};
}

std::vector<std::string> BotCommand::words_for(std::uint64_t seed) const {
  if (!is_level) seed = fitting_int(seed);
  std::vector<std::string> filled = words;
  for (std::size_t i = 1; i < filled.size(); ++i) {
    std::size_t at = filled[i].find(kSeedPlaceholder);
    while (at != std::string::npos) {
      filled[i].replace(at, kSeedPlaceholder.size(), std::to_string(seed));
      at = filled[i].find(kSeedPlaceholder, at);
    }
  }
  return filled;
}

std::vector<std::string> BotCommand::variables_for(std::uint64_t seed) const {
  std::vector<std::string> all = variables;
  all.push_back(std::string(kSeedVariable) + '=' + std::to_string(fitting_int(seed)));
  return all;
}

bool is_bare_name(std::string_view text) {
  return text.find_first_of(platform::this_system().folder_separators) == std::string_view::npos;
}

Result<std::vector<std::string>> split_words(std::string_view line) {
  const bool is_unix = platform::this_system().is_unix;
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      in_word = false;
      continue;
    }
    const bool is_quote = c == '"' || (c == '\'' && (is_unix || !in_word));
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool escapes = is_unix && c == '\\' && i + 1 < line.size() &&
                         (quote == 0 || (quote == '"' && (line[i + 1] == '"' || line[i + 1] == c)));
    if (escapes) {
      ++i;
      words.back() += line[i];
    } else if (quote == 0 && is_quote) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) {
    return Problem{in_quotes(line, 200) +
                   " is no file, and as a command it has an unclosed quote."};
  }
  return words;
}

}  // namespace seabattle::arena
