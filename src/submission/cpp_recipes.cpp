#include <fmt/format.h>

#include <algorithm>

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

std::string header_folders(const SourceFile& main, const Sources& sources) {
  std::set<fs::path> seen;
  std::string options = " -iquote .";
  for (const SourceFile* header : nearest_first(sources.of_kind({Kind::header}), main, sources)) {
    for (fs::path folder = header->path.parent_path(); !folder.empty();
         folder = folder.parent_path()) {
      const bool is_new = seen.insert(folder).second;
      if (is_new) options += fmt::format(" -iquote {0} -idirafter {0}", path_word(folder));
    }
  }
  return options;
}

/// All other files go into a library, from which the linker takes only what the program needs. So
/// tests, old copies and files that are included as text do no harm, even if they do not compile.
Recipe compile_from(const EntryPoint& entry, const Sources& sources, bool is_second_try) {
  // C++14 is Visual Studio's default. It lacks names such as std::byte, with which students' own
  // clash.
  const std::string_view standard = is_second_try ? "gnu++14" : "gnu++20";
  const bool like_visual_studio = is_second_try || needs_stand_ins_everywhere(sources);
  const SourceFile& main = *entry.file;
  std::string script = "set -- -O2 -pthread" + header_folders(main, sources);
  if (is_second_try) script += " -DSEABATTLE_SECOND_TRY";
  if (like_visual_studio) {
    script += fmt::format(" -include {}\n", kStandInHeader);
    script += fmt::format(R"(LC_ALL=C sed -i -E 's/\bvoid(\s+main\s*\()/int\1/' {})",
                          path_word(main.path));
  }
  const auto compile = [&](const SourceFile& file, const std::string& object) {
    const std::string compiler = file.kind == Kind::c
                                     ? "gcc -x c -std=gnu17"
                                     : fmt::format("g++ -x c++ -std={}{}", standard,
                                                   like_visual_studio ? " -fpermissive" : "");
    return fmt::format("\n{} \"$@\" -c {} -o {}/{}", compiler, path_word(file.path), kOwnFolder,
                       object);
  };
  script += compile(main, "main.o") + " || exit";

  std::vector<const SourceFile*> others = sources.of_kind({Kind::c, Kind::cpp});
  // A part may have a main of its own under #if, for testing it.
  std::erase_if(others, [&](const SourceFile* file) {
    return (file->has_main && !file->mentions("#if")) || file == &main;
  });
  script += fmt::format("\nar rc {}/parts.a", kOwnFolder);
  int parts = 0;
  for (const SourceFile* file : nearest_first(others, main, sources)) {
    ++parts;
    const std::string object = fmt::format("{}.o", parts);
    script +=
        compile(*file, object) + fmt::format(" && ar rs {0}/parts.a {0}/{1}", kOwnFolder, object);
  }
  script +=
      fmt::format("\ng++ -pthread {0}/main.o {0}/parts.a -o {0}/bot && rm {0}/parts.a", kOwnFolder);

  const fs::path folder = main.path.parent_path();
  const Program program{.title = main.path,
                        .words = {(fs::path(kOwnFolder) / "bot").lexically_relative(folder)},
                        .folder = folder,
                        .is_unlikely = entry.is_unlikely};
  const std::string command = main.kind == Kind::c ? "gcc" : fmt::format("g++ -std={}", standard);
  return {fmt::format("{} {}", command, main.path.string()),
          "g++",
          script,
          {program},
          "",
          is_second_try};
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
