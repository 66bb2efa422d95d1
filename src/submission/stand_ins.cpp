#include "submission/stand_ins.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "platform/system.h"

namespace seabattle::submission {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kStandIns =
#include "stand_ins.inc"
    ;
/// Empty on Windows, which cannot load a library into another program.
constexpr std::string_view kGameClock =
#include "game_clock.inc"
    ;
constexpr std::string_view kGameClockName = "libseabattle-clock.so";

/// Visual Studio makes these for a project, and people leave them out of what they hand in.
bool is_project_header(const std::string& name) {
  static const std::set<std::string> headers{"stdafx.h", "pch.h", "targetver.h"};
  return headers.contains(lower_case(name));
}

bool is_windows_header(const std::string& name) {
  static const std::set<std::string> headers{"windows.h", "conio.h", "tchar.h", "sdkddkver.h"};
  return headers.contains(lower_case(name)) || is_project_header(name);
}

std::vector<const SourceFile*> c_files(const Sources& sources) {
  return sources.of_kind({Kind::c, Kind::cpp, Kind::header});
}

bool seeds_by_the_clock(const SourceFile& file) {
  const std::vector<std::string_view> tokens = tokens_of(file.text, file.kind);
  constexpr std::size_t kReach = 10;
  const std::set<std::string_view> seeding{"srand", "seed", "mt19937", "mt19937_64",
                                           "default_random_engine"};
  std::optional<std::size_t> seeded_at;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (seeding.contains(tokens[i])) seeded_at = i;
    if (tokens[i] == "time" && seeded_at && i - *seeded_at <= kReach) return true;
  }
  return false;
}

/// Each name that is included as only Windows would find it, with the file that it means.
std::map<std::string, fs::path> misspelled_includes(const Sources& sources) {
  std::map<std::string, fs::path> by_lower_case;
  std::set<std::string> exact;
  for (const SourceFile* file : c_files(sources)) {
    by_lower_case.emplace(lower_case(file->path.filename().string()), file->path);
    exact.insert(file->path.filename().string());
  }
  std::map<std::string, fs::path> meant;
  for (const SourceFile* file : c_files(sources)) {
    for (const std::string& name : file->includes) {
      constexpr std::size_t kLongestName = 200;
      const bool is_plain = name.find('/') == std::string::npos && name.size() < kLongestName;
      const auto found = by_lower_case.find(lower_case(name.substr(name.rfind('\\') + 1)));
      if (!is_plain || exact.contains(name) || found == by_lower_case.end()) continue;
      // In <time.h> the system's header is meant, even beside a Time.h.
      if (file->mentions('"' + name + '"')) meant.emplace(name, found->second);
    }
  }
  return meant;
}

void add_header(const Sources& sources, const std::string& name, const std::string& included) {
  write_file(sources.folder / kStandInFolder / name, fmt::format("#include \"{}\"\n", included));
}

std::set<std::string> windows_habits(const Sources& sources) {
  static const std::map<std::string_view, std::string> words{
      {"\"pause\"", "system(\"pause\")"},
      {"\"PAUSE\"", "system(\"pause\")"},
      {"\"cls\"", "system(\"cls\")"},
  };
  static const std::set<std::string_view> names{"scanf_s",  "printf_s", "sprintf_s", "strcpy_s",
                                                "strcat_s", "gets_s",   "_tmain",    "__int64"};
  std::set<std::string> habits;
  for (const SourceFile* file : c_files(sources)) {
    for (const std::string& name : file->includes) {
      if (is_windows_header(name)) habits.insert(name);
    }
    std::string_view previous;
    for (const std::string_view token : tokens_of(file->text, file->kind)) {
      if (words.contains(token)) habits.insert(words.at(token));
      if (names.contains(token)) habits.emplace(token);
      if (previous == "void" && token == "main") habits.insert("void main");
      previous = token;
    }
  }
  return habits;
}

/// Gives notes for the author.
std::vector<Phrase> mend_for_linux(const Sources& sources, const std::set<std::string>& habits) {
  std::vector<Phrase> notes;
  if (!habits.empty()) {
    notes.push_back(
        phrase("The code uses things that only Windows has: %1. Harmless stand-ins took their "
               "place, but a bot needs none of them.",
               fmt::to_string(fmt::join(habits, ", "))));
  }
  const std::map<std::string, fs::path> misspelled = misspelled_includes(sources);
  for (const auto& [name, file] : misspelled) add_header(sources, name, "../../" + file.string());
  if (!misspelled.empty()) {
    const auto& [name, file] = *misspelled.begin();
    notes.push_back(
        phrase("The code includes %1, but the file is %2. On Linux the letter case matters, "
               "and folders are parted by /.",
               in_quotes(name), in_quotes(file.string())));
  }
  return notes;
}

}  // namespace

bool needs_stand_ins_everywhere(const Sources& sources) {
  return std::ranges::any_of(windows_habits(sources), [](const std::string& habit) {
    return !habit.starts_with("system(") && !is_windows_header(habit);
  });
}

std::vector<Phrase> add_stand_ins(const Sources& sources) {
  write_file(sources.folder / kStandInFolder / kStandInHeader, kStandIns);
  const bool is_unix = platform::this_system().is_unix;
  const std::set<std::string> habits = windows_habits(sources);
  for (const std::string& habit : habits) {
    const bool is_missing = is_unix ? is_windows_header(habit) : is_project_header(habit);
    if (is_missing) add_header(sources, habit, std::string(kStandInHeader));
  }
  std::vector<Phrase> notes = is_unix ? mend_for_linux(sources, habits) : std::vector<Phrase>();
  const auto code = sources.of_kind({Kind::c, Kind::cpp, Kind::header, Kind::python});
  if (std::ranges::none_of(code,
                           [](const SourceFile* file) { return seeds_by_the_clock(*file); })) {
    return notes;
  }
  notes.push_back(
      is_unix
          ? phrase("It seems to take its seed from the clock. Here each game has a different "
                   "date, but under another referee all games of one second would be the same.")
          : phrase(
                "It seems to take its seed from the clock. On Windows the referee cannot "
                "change a bot's date, so all games of one second are the same. Take the seed from "
                "the variable SEABATTLE_SEED."));
  return notes;
}

void add_game_clock(const fs::path& folder) {
  if (!kGameClock.empty()) write_file(folder / kOwnFolder / kGameClockName, kGameClock);
}

std::vector<std::string> game_clock_variables(const fs::path& folder) {
  if (kGameClock.empty()) return {};
  // LD_PRELOAD cannot hold a path with a space.
  return {"LD_LIBRARY_PATH=" + (folder / kOwnFolder).string(),
          "LD_PRELOAD=" + std::string(kGameClockName)};
}

}  // namespace seabattle::submission
