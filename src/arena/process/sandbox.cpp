#include "arena/process/sandbox.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <set>

#include "arena/process/bot_pipes.h"
#include "base/text.h"
#include "platform/program.h"
#include "platform/system.h"

namespace seabattle::arena {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;
using Paths = std::set<fs::path>;

constexpr std::array kProgramFolders{"/usr/local/bin", "/usr/bin", "/bin"};
constexpr std::array kSystemFolders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};

// Left alone, a JVM reserves far more than the limit, and sizes its threads by the machine.
constexpr const char* kJavaOptions =
    "-Xmx384m -XX:+UseSerialGC -XX:CompressedClassSpaceSize=32m -XX:ReservedCodeCacheSize=32m "
    "-XX:ActiveProcessorCount=1 -XX:-UsePerfData";

// Numerical libraries and some runtimes start a thread for each core of the machine, with buffers
// that soon pass the limit on memory.
constexpr std::array kThreadCountVariables{
    "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS",   "MKL_NUM_THREADS",       "BLIS_NUM_THREADS",
    "NUMEXPR_NUM_THREADS",  "NUMBA_NUM_THREADS", "RAYON_NUM_THREADS",     "POLARS_MAX_THREADS",
    "PYTHON_CPU_COUNT",     "GOMAXPROCS",        "DOTNET_PROCESSOR_COUNT"};

constexpr std::string_view kAppArmorAdvice =
    "\nThe usual cause is AppArmor, which on Ubuntu 24.04 denies bubblewrap its user namespace. To "
    "allow it, run:\n"
    "  printf '%s\\n' 'abi <abi/4.0>,' 'profile bwrap /usr/bin/bwrap flags=(unconfined) {' "
    "'userns,' '}' |\n"
    "    sudo tee /etc/apparmor.d/bwrap\n"
    "  sudo apparmor_parser --replace /etc/apparmor.d/bwrap\n"
    "Then try again";

/// Empty if there is no such file.
fs::path real(const fs::path& path) {
  std::error_code ignored;
  return fs::canonical(path, ignored);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return !path.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool is_system_program(const fs::path& path) {
  return std::ranges::count(kProgramFolders, real(path).parent_path()) > 0;
}

/// The system's program for a command's first word, if that is no file of the bot's own. One found
/// through PATH in a home folder, such as a version manager's Python, gives way to the system's.
std::optional<std::string> system_program(const BotCommand& bot) {
  const fs::path program = bot.words.front();
  for (const char* folder : kProgramFolders) {
    std::string candidate = (folder / program.filename()).string();
    if (candidate == program || (bot.found_on_path && platform::is_program(candidate))) {
      return candidate;
    }
  }
  if (is_system_program(program))
    return real(program).string();  // Such as a virtualenv's link to Python.
  return std::nullopt;
}

/// The file that each word names, or an empty path.
std::vector<fs::path> files_named(const BotCommand& bot) {
  if (!bot.folder.empty()) return {real(bot.folder)};
  std::vector<fs::path> files;
  for (const std::string& word : bot.words) {
    const fs::path path = real(word);
    // What is one bot's own is hidden from the others, which may need the same interpreter.
    const bool own =
        fs::is_directory(path) || (fs::is_regular_file(path) && !is_system_program(path));
    files.push_back(own ? path : fs::path());
  }
  if (system_program(bot)) files.front().clear();
  if (bot.is_level) std::fill(files.begin() + 1, files.end(), fs::path());
  return files;
}

bool open_to_all(const fs::path& path) {
  const fs::perms mode = fs::status(path).permissions();
  const fs::perms needed = (mode & fs::perms::owner_exec) == fs::perms::none
                               ? fs::perms::others_read
                               : fs::perms::others_read | fs::perms::others_exec;
  return (mode & needed) == needed;
}

std::optional<Problem> why_unsafe(const BotCommand& bot, const fs::path& own, const Paths& hidden) {
  const std::string what = bot.name + " needs " + in_quotes(own.string(), 200);
  const char* const home = std::getenv("HOME");
  if (home != nullptr && is_within(real(home), own)) {
    return Problem{what + ", which holds your home folder"};
  }
  for (const fs::path& other : hidden) {
    if (is_within(other, own)) {
      return Problem{what + ", which would show it " + in_quotes(other.string(), 200) +
                     ". Give each bot a folder of its own"};
    }
  }
  if (platform::runs_as_root() && !open_to_all(own)) {
    return Problem{what + ", but under root bots run as nobody. Run chmod -R a+rX on it"};
  }
  return std::nullopt;
}

void append(Words& words, std::initializer_list<std::string> more) {
  words.insert(words.end(), more);
}

/// Bubblewrap's arguments for what every bot sees, which is all but its own files.
Words isolation_arguments(const std::string& bubblewrap, const Paths& hidden) {
  Words words{bubblewrap,          "--unshare-net", "--unshare-pid",
              "--unshare-ipc",     "--unshare-uts", "--unshare-cgroup-try",
              "--die-with-parent", "--new-session", "--clearenv"};
  append(words, {"--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin", "--setenv", "HOME", "/tmp"});
  append(words, {"--setenv", "LANG", "C.UTF-8", "--setenv", "MALLOC_ARENA_MAX", "1"});
  append(words, {"--setenv", "JAVA_TOOL_OPTIONS", kJavaOptions});
  append(words, {"--setenv", std::string(BotCommand::kSeedVariable),
                 std::string(BotCommand::kSeedPlaceholder)});
  for (const char* name : kThreadCountVariables) append(words, {"--setenv", name, "1"});
  for (const char* folder : kSystemFolders) append(words, {"--ro-bind-try", folder, folder});
  append(words, {"--dir", "/etc", "--dir", "/bot"});
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc", ignored)) {
    const std::string name = entry.path().filename().string();
    if (name == "alternatives" || name == "ld.so.cache" || name.starts_with("java")) {
      append(words, {"--ro-bind", entry.path().string(), entry.path().string()});
    }
  }
  for (const fs::path& path : hidden) {
    if (!is_within(path, "/usr")) continue;
    if (fs::is_directory(path)) {
      append(words, {"--tmpfs", path.string(), "--remount-ro", path.string()});
    } else {
      append(words, {"--ro-bind", "/dev/null", path.string()});
    }
  }
  append(words, {"--proc", "/proc", "--dev", "/dev"});
  return words;
}

void append_scratch(Words& words, const std::string& folder, long bytes) {
  append(words, {"--size", std::to_string(bytes), "--perms", "1777", "--tmpfs", folder});
}

/// Makes the file system read-only, and starts the command that follows under the limits.
void append_limits(Words& words, const SandboxLimits& limits, const std::string& start_in) {
  for (const char* scratch : {"/tmp", "/dev/shm"})
    append_scratch(words, scratch, limits.scratch_bytes);
  append(words, {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", start_in});
  if (platform::runs_as_root()) {
    // The kernel exempts root from the limit on processes. The user namespace then gives this bot
    // a count of its own, apart from the other's.
    append(words,
           {"--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--"});
    append(words,
           {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--inh-caps=-all"});
    append(words, {"unshare", "--map-current-user"});
  } else {
    append(words, {"--unshare-user", "--disable-userns", "--"});
  }
  append(words,
         {"prlimit", fmt::format("--as={}", limits.memory_bytes),
          fmt::format("--nproc={}", limits.processes), fmt::format("--fsize={}", limits.file_bytes),
          fmt::format("--nofile={}", limits.open_files), "--"});
}

/// Shows the bot one of its files, and gives the path at which it sees that.
std::string append_own_file(Words& words, const fs::path& file, std::size_t number) {
  const fs::path place = fs::path("/bot") / std::to_string(number);
  const fs::path inside = place / file.filename();
  append(words, {"--dir", place.string(), "--ro-bind", file.string(), inside.string()});
  return inside.string();
}

/// Covers a folder with a throwaway one that shows the same files. An old log is left out, so that
/// the bot can write it anew.
void append_writable_view(Words& words, const fs::path& folder, const fs::path& inside) {
  constexpr std::size_t kMostEntries = 100;  // Each costs a mount in every game.
  std::error_code error;
  const Paths entries(fs::directory_iterator(folder, error), {});
  if (error || entries.size() > kMostEntries) return;
  append_scratch(words, inside.string(), kBotLimits.scratch_bytes);
  for (const fs::path& entry : entries) {
    const bool is_log = entry.extension() == ".log" || entry.filename() == "log.txt";
    if (!is_log) append(words, {"--ro-bind", entry.string(), (inside / entry.filename()).string()});
  }
}

/// Shows the bot its files, and gives its command as it would be inside.
BotCommand append_own_files(Words& words, const BotCommand& bot) {
  BotCommand inside = bot;
  const std::vector<fs::path> files = files_named(bot);
  if (bot.folder.empty()) {
    inside.folder = "/tmp";
    for (std::size_t i = 0; i < files.size(); ++i) {
      if (!files[i].empty()) inside.words[i] = append_own_file(words, files[i], i);
    }
  } else {
    inside.folder = append_own_file(words, files.front(), 0);
    if (bot.may_add_files) append_writable_view(words, bot.start_in(), inside.start_in());
    const auto move_inside = [&](std::string& text) {
      const std::size_t at = text.find(bot.folder + '/');
      if (at != std::string::npos) text.replace(at, bot.folder.size(), inside.folder);
    };
    move_inside(inside.words.front());
    std::ranges::for_each(inside.variables, move_inside);
  }
  const bool is_own_program = inside.words.front() != bot.words.front();
  if (!is_own_program) inside.words.front() = system_program(bot).value_or(bot.words.front());
  return inside;
}

std::optional<Problem> why_impossible() {
  if (platform::this_system().is_unix) return std::nullopt;
  return Problem{fmt::format("it needs Linux's namespaces, which {} does not have",
                             platform::this_system().name)};
}

std::optional<Problem> try_out(Words words) {
  append_limits(words, kBotLimits, "/tmp");
  words.emplace_back("true");
  const platform::Stop never;
  BotPipes trial({.words = words}, 0, never);
  const std::optional<platform::Exit> exit = trial.await_exit(std::chrono::seconds(30));
  if (exit && exit->clean()) return std::nullopt;
  const std::string errors = fmt::to_string(fmt::join(trial.last_errors(), " "));
  const auto says = [&errors](std::string_view text) {
    return errors.find(text) != std::string::npos;
  };
  const bool like_apparmor =
      says("Failed RTM_NEWADDR") || says("setting up uid map: Permission denied");
  return Problem{fmt::format("bubblewrap does not work here: {}{}", errors,
                             like_apparmor ? kAppArmorAdvice : "")};
}

}  // namespace

Result<Sandbox> Sandbox::open(const std::set<fs::path>& hidden) {
  if (auto problem = why_impossible()) return *problem;
  const Result<BotCommand> bubblewrap = BotCommand::from_path("bwrap");
  if (!bubblewrap) {
    return Problem{"bubblewrap (bwrap) is not installed. Install the package \"bubblewrap\""};
  }
  Words isolation = isolation_arguments(bubblewrap->words.front(), hidden);
  if (auto failure = try_out(isolation)) return *failure;
  return Sandbox(std::move(isolation));
}

std::optional<std::string> Sandbox::find_program(const std::string& name) {
  for (const char* folder : kProgramFolders) {
    std::string program = (fs::path(folder) / name).string();
    if (platform::is_program(program)) return program;
  }
  return std::nullopt;
}

BotCommand Sandbox::for_bot(const BotCommand& bot) const {
  Words words = isolation_;
  const BotCommand inside = append_own_files(words, bot);
  for (const std::string& variable : inside.variables) {
    const std::size_t equals = variable.find('=');
    append(words, {"--setenv", variable.substr(0, equals), variable.substr(equals + 1)});
  }
  append_limits(words, kBotLimits, inside.start_in());
  words.insert(words.end(), inside.words.begin(), inside.words.end());
  return {.name = bot.name,
          .words = std::move(words),
          .version = bot.version,
          .is_level = bot.is_level,
          .most_memory = kBotLimits.memory_bytes};
}

BotCommand Sandbox::for_build(const fs::path& sources, const std::string& script) const {
  const std::string folder = fmt::format("/bot/0/{}", kBuiltFolderName);
  Words words = isolation_;
  append(words, {"--ro-bind", real(sources).string(), "/sources", "--dir", "/bot/0"});
  append_scratch(words, folder, kBuildLimits.scratch_bytes);
  append_limits(words, kBuildLimits, folder);
  append(words, {"sh", "-c", "cp -R /sources/. . || exit\n" + script});
  return {.words = std::move(words), .most_memory = kBuildLimits.memory_bytes};
}

std::optional<Problem> confine(std::span<BotCommand> bots,
                               const std::vector<std::string>& secrets) {
  if (auto problem = why_impossible()) return problem;
  Paths secret_files;
  for (const std::string& secret : secrets) {
    if (!secret.empty()) secret_files.insert(fs::weakly_canonical(fs::absolute(secret)));
  }
  Paths bot_files;
  for (const BotCommand& bot : bots) {
    for (const fs::path& file : files_named(bot)) {
      if (!file.empty()) bot_files.insert(file);
    }
  }
  for (const BotCommand& bot : bots) {
    const std::vector<fs::path> files = files_named(bot);
    Paths hidden = bot_files;
    for (const fs::path& own : files) hidden.erase(own);
    hidden.insert(secret_files.begin(), secret_files.end());
    for (const fs::path& own : files) {
      if (auto problem = own.empty() ? std::nullopt : why_unsafe(bot, own, hidden)) return problem;
    }
  }

  bot_files.merge(secret_files);
  const Result<Sandbox> sandbox = Sandbox::open(bot_files);
  if (!sandbox) return sandbox.error();
  for (BotCommand& bot : bots) bot = sandbox->for_bot(bot);
  return std::nullopt;
}

}  // namespace seabattle::arena
