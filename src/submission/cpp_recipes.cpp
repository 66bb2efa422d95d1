#include <fmt/format.h>

#include <algorithm>

#include "platform/system.h"
#include "submission/recipes.h"
#include "submission/stand_ins.h"

namespace seabattle::submission {
namespace {

constexpr std::size_t kMostCompiled = 100;

/// Files of the same project first, and then those in the nearest folders.
std::vector<const SourceFile*> nearest_first(std::vector<const SourceFile*> files,
                                             const SourceFile& main, const Sources& sources) {
  const std::vector<const SourceFile*> projects = sources.of_kind({Kind::visual_studio});
  const auto lists = [](const SourceFile* project, const SourceFile* file) {
    return project->mentions(file->path.filename().string() + '"');
  };
  const auto project =
      std::ranges::find_if(projects, [&](auto* each) { return lists(each, &main); });
  std::ranges::stable_sort(files, {}, [&](const SourceFile* file) {
    const auto shared = std::ranges::mismatch(file->path, main.path).in1;
    return std::pair(project == projects.end() || !lists(*project, file),
                     -std::distance(file->path.begin(), shared));
  });
  files.resize(std::min(files.size(), kMostCompiled));
  return files;
}

std::vector<std::string> header_folders(const SourceFile& main, const Sources& sources) {
  std::set<fs::path> seen;
  std::vector<std::string> options{"-iquote", "."};
  for (const SourceFile* header : nearest_first(sources.of_kind({Kind::header}), main, sources)) {
    for (fs::path folder = header->path.parent_path(); !folder.empty();
         folder = folder.parent_path()) {
      const bool is_new = seen.insert(folder).second;
      if (!is_new) continue;
      options.insert(options.end(),
                     {"-iquote", path_word(folder), "-idirafter", path_word(folder)});
    }
  }
  return options;
}

/// All other files go into a library, from which the linker takes only what the program needs. So
/// tests, old copies and files that are included as text do no harm, even if they do not compile.
Recipe compile_from(const EntryPoint& entry, const Sources& sources, bool is_second_try) {
  // C++14 is Visual Studio's default. It lacks names such as std::byte, with which students' own
  // clash.
  const std::string standard = is_second_try ? "-std=gnu++14" : "-std=gnu++20";
  const bool like_visual_studio = is_second_try || needs_stand_ins_everywhere(sources);
  const SourceFile& main = *entry.file;
  Script script{.options = header_folders(main, sources)};
  script.options.insert(script.options.begin(), {"-O2", "-pthread"});
  if (is_second_try) script.options.emplace_back("-DSEABATTLE_SECOND_TRY");
  if (like_visual_studio) {
    script.options.insert(script.options.end(), {"-include", std::string(kStandInHeader)});
    script.actions.push_back({Action::Verb::mend_main, {path_word(main.path)}});
  }
  const auto own = [](std::string_view name) { return fmt::format("{}/{}", kOwnFolder, name); };
  const auto compile = [&](const SourceFile& file, const std::string& object,
                           Action::OnFailure on_failure) {
    std::vector<std::string> words{"gcc", "-x", "c", "-std=gnu17"};
    if (file.kind != Kind::c) {
      words = {"g++", "-x", "c++", standard};
      if (like_visual_studio) words.emplace_back("-fpermissive");
    }
    words.insert(words.end(), {"-c", path_word(file.path), "-o", object});
    script.actions.push_back({Action::Verb::run_with_options, words, on_failure});
  };
  compile(main, own("main.o"), Action::OnFailure::stop);

  std::vector<const SourceFile*> others = sources.of_kind({Kind::c, Kind::cpp});
  // A part may have a main of its own under #if, for testing it.
  std::erase_if(others, [&](const SourceFile* file) {
    return (file->has_main && !file->mentions("#if")) || file == &main;
  });
  const std::string library = own("parts.a");
  script.actions.push_back({.words = {"ar", "rc", library}});
  int parts = 0;
  for (const SourceFile* file : nearest_first(others, main, sources)) {
    ++parts;
    const std::string object = own(fmt::format("{}.o", parts));
    compile(*file, object, Action::OnFailure::skip_next);
    script.actions.push_back(
        {.words = {"ar", "rs", library, object}, .on_failure = Action::OnFailure::go_on});
  }
  const std::string bot = own("bot") + std::string(platform::this_system().program_ending);
  Action link{.words = {"g++", "-pthread", own("main.o"), library, "-o", bot}};
  // Otherwise it would take whichever libstdc++.dll comes first on PATH.
  if (!platform::this_system().is_unix) link.words.emplace_back("-static");
  script.actions.insert(script.actions.end(), {link, {Action::Verb::remove, {library}}});

  const fs::path folder = main.path.parent_path();
  const Program program{.title = main.path.generic_string(),
                        .words = {fs::path(bot).lexically_relative(folder).generic_string()},
                        .folder = folder.generic_string(),
                        .is_unlikely = entry.is_unlikely};
  const std::string command = main.kind == Kind::c ? "gcc" : "g++ " + standard;
  return {.title = fmt::format("{} {}", command, main.path.generic_string()),
          .tool = "g++",
          .script = script,
          .programs = {program},
          .only_after_failure = is_second_try,
          .new_option = is_second_try ? "" : standard};
}

}  // namespace

std::vector<Recipe> cpp_recipes(const Sources& sources) {
  std::vector<EntryPoint> entries = entry_points(sources, {Kind::c, Kind::cpp});
  const std::vector<const SourceFile*> files = sources.of_kind({Kind::c, Kind::cpp});
  // The compiler or the linker will say best what is wrong.
  if (entries.empty() && !files.empty()) entries.push_back({files.front(), false});

  std::vector<Recipe> recipes;
  for (const EntryPoint& entry : entries) {
    recipes.push_back(compile_from(entry, sources, false));
    if (entry.file->kind == Kind::cpp) recipes.push_back(compile_from(entry, sources, true));
  }
  return recipes;
}

}  // namespace seabattle::submission
