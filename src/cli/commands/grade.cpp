#include <fmt/format.h>

#include <iostream>
#include <memory>

#include "arena/referee/short_seed.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/bot_options.h"
#include "cli/input/files.h"
#include "cli/input/rules_option.h"
#include "cli/output/terminal.h"
#include "command_line/times.h"
#include "grading/classroom.h"
#include "grading/results/results.h"
#include "grading/results/wording.h"
#include "grading/round_robin.h"
#include "platform/cores.h"
#include "platform/shared_file.h"

namespace seabattle::cli {
namespace {

namespace fs = std::filesystem;
using grading::Grade;

struct GradeOptions {
  std::string download;
  std::string out;
  std::string rubric;
  int games = 10;
  int level_games = 400;
  int jobs = platform::usable_cores();
  Shard shard;
  std::optional<std::uint64_t> seed;
  std::string name;
  std::string zip_encoding;
  arena::RefereeSettings settings;
  std::chrono::milliseconds build_time = submission::BuildSettings().time_limit;
  words::Language language = words::system_language();
  bool no_sandbox = false;
};

grading::Rubric read_rubric(const std::string& path) {
  if (path.empty()) return grading::Rubric::usual();
  Input input(path);
  const Result<grading::Rubric> rubric = grading::Rubric::read(input.stream());
  if (!rubric) throw UsageError(input.name() + ": " + rubric.error().text + ".");
  return *rubric;
}

/// The options with which a student's own `check` is the teacher's.
std::string options_for_check(const GradeOptions& given) {
  const arena::RefereeSettings& settings = given.settings;
  const arena::RefereeSettings usual;
  std::string options = given.no_sandbox ? "" : " --sandbox";
  if (!settings.rules.is_classic()) options += " --rules " + settings.rules.name();
  if (settings.strict) options += " --strict";
  if (settings.time_limit != usual.time_limit)
    options += fmt::format(" --time-limit {}ms", settings.time_limit.count());
  if (settings.startup != usual.startup)
    options += fmt::format(" --startup {}ms", settings.startup.count());
  return options;
}

void warn_of_slow_bot(const std::string& name, long long seconds) {
  warn(
      fmt::format("{} takes about {} s a game, and will hold up the run. A lower --games or "
                  "--level-games is quicker, and a lower --time-limit fails such a bot",
                  name, seconds));
}

/// They would be sent out with the others.
void remove_other_pages(const fs::path& folder, const std::vector<Grade>& grades) {
  std::set<fs::path> others(fs::directory_iterator(folder), {});
  for (const Grade& grade : grades) others.erase(folder / feedback_file_name(grade));
  for (const fs::path& path : others) {
    if (path.extension() == ".html") fs::remove(path);
  }
}

class GradeRun {
 public:
  explicit GradeRun(const GradeOptions& options)
      : options_(options),
        rubric_(read_rubric(options.rubric)),
        voice_(words::voice_of(options.language)),
        out_(fs::absolute(options.out)),
        state_(out_ / "grading-state"),
        share_(fmt::format("{}-of-{}", options.shard.index, options.shard.count)) {
    check_paths();
    if (options.no_sandbox) return;
    Result<arena::Sandbox> sandbox =
        arena::Sandbox::open({fs::weakly_canonical(out_), fs::canonical(options.download)});
    if (!sandbox) {
      throw UsageError(
          "cannot set up the sandbox: " + sandbox.error().text +
          ".\nWith --no-sandbox, the students' code is built and run with all your rights.");
    }
    sandbox_ = *std::move(sandbox);
  }

  int run() {
    fs::create_directories(state_);
    grading::RecordLog log(state_ / ("games-" + share_ + ".jsonl"));
    if (!log.claim()) throw UsageError("another run is grading into " + printable(options_.out));
    conditions_ = {.seed = class_seed(),
                   .referee = options_.settings,
                   .building = {options_.build_time, sandbox_ ? &*sandbox_ : nullptr},
                   .on_slow_bot = warn_of_slow_bot};
    warn_of_too_many_jobs(options_.jobs);
    try {
      grade_students();
      grading::RoundRobin round_robin(tournament_plan(), state_);
      play(round_robin, log);
      conclude(round_robin);
      return kDone;
    } catch (const platform::Stopped&) {
      std::cerr << voice_.tr("Stopped. The same command goes on from here.") << '\n';
      return interrupted_status();
    }
  }

 private:
  const RuleSet& rules() const { return options_.settings.rules; }

  void check_paths() const {
    std::error_code ignored;
    if (!fs::exists(options_.download, ignored)) {
      throw UsageError("there is no file or folder " + in_quotes(options_.download, 200));
    }
    if (fs::exists(out_, ignored) && !fs::is_directory(out_, ignored)) {
      throw UsageError("--out must be a folder, and " + in_quotes(options_.out, 200) + " is not");
    }
    if (fs::equivalent(out_, options_.download, ignored)) {
      throw UsageError("--out must not be the folder of the submissions");
    }
    for (const char* ours : {"grades.csv", "index.html", "feedback"}) {
      if (fs::exists(state_, ignored) || !fs::exists(out_ / ours, ignored)) continue;
      throw UsageError(in_quotes(options_.out, 200) + " has a " + ours +
                       " that this command did not write. Name another --out.");
    }
  }

  /// It is kept, so that shards and later runs use the same fleets.
  std::uint64_t class_seed() const {
    std::uint64_t seed = 0;
    const auto agree = [&](const std::string& stored) {
      seed = options_.seed.value_or(
          parse_number<std::uint64_t>(trimmed(stored)).value_or(arena::short_seed()));
      return std::to_string(seed) + '\n';
    };
    if (const auto failure = platform::edit_shared_file((state_ / "seed").string(), 100, agree)) {
      throw std::runtime_error(printable((state_ / "seed").string()) + ": " + failure->text);
    }
    return seed;
  }

  void grade_students() {
    const submission::ScratchFolder workspace(state_ / ("unpacked-" + share_));
    const submission::WalkOptions archives{.zip_encoding = options_.zip_encoding, .left_out = out_};
    Result<submission::Download> download = take_in(options_.download, workspace.path(), archives);
    const std::string source = in_quotes(options_.download, 200);
    if (!download) throw UsageError("cannot grade " + source + ": " + download.error().text + ".");
    if (download->submissions.empty()) throw UsageError(source + " holds no submission");
    for (const std::string& stray : download->strays)
      warn("skipped " + stray + ", which is no student's");

    const grading::Classroom classroom({.folder = state_ / "students",
                                        .conditions = conditions_,
                                        .rubric = rubric_,
                                        .level_games = {options_.games, options_.level_games},
                                        .archives = archives,
                                        .language = options_.language,
                                        .jobs = options_.jobs,
                                        .shard = options_.shard.index,
                                        .shards = options_.shard.count});
    stop_.catch_signals();
    int done = 0;
    const std::size_t count = download->submissions.size();
    std::cerr << voice_.tr("Building, checking and playing the levels: %n student(s).", count)
              << '\n';
    grades_ = classroom.grade(download->submissions, stop_, [&](const Grade& grade) {
      ++done;
      std::cerr << fmt::format("{}/{} {}: {}\n", done, count, grade.player,
                               voice_.say(describe(grade.status())));
      const submission::Build& build = grade.assessment.build;
      if (!build.program && !build.missing_tool.empty()) {
        warn(grade.player + " may need " + build.missing_tool +
             ". Install it, and run the same command again");
      }
    });
  }

  arena::TournamentPlan tournament_plan() const {
    arena::TournamentPlan plan{.games_a_pair = options_.games,
                               .shard = options_.shard.index,
                               .shards = options_.shard.count,
                               .settings = conditions_.for_games(),
                               .sandboxed = conditions_.is_sandboxed(),
                               .name = title(),
                               .seed = conditions_.seed};
    for (const Grade& grade : grades_) {
      if (grade.entrant) plan.bots.push_back(*grade.entrant);
    }
    refuse_too_many_games(plan);
    return plan;
  }

  std::string title() const {
    if (!options_.name.empty()) return printable(options_.name);
    const fs::path download = fs::canonical(options_.download);
    return printable((fs::is_directory(download) ? download.filename() : download.stem()).string());
  }

  void play(grading::RoundRobin& round_robin, grading::RecordLog& log) {
    int done = round_robin.played();
    std::cerr << voice_.tr("The class's tournament: %n game(s) to play.", round_robin.size() - done)
              << '\n';
    const std::string status = title();
    Progress progress(done, round_robin.size());
    round_robin.play(log, options_.jobs, stop_, [&] {
      ++done;
      progress.show(done, status);
    });
    if (done < round_robin.size()) throw platform::Stopped();
  }

  void conclude(const grading::RoundRobin& round_robin) {
    const report::Standings standings = round_robin.standings();
    const long long missing = round_robin.games_of_all_shards() - standings.games;
    if (missing > 0) {
      std::cout
          << voice_.tr(
                 "This shard is done. The last one to finish writes the results: %n game(s) left.",
                 missing)
          << '\n';
      return;
    }
    add_placings(grades_, standings);
    fs::create_directories(out_ / "feedback");
    for (const Grade& grade : grades_) {
      save_file((out_ / "feedback" / feedback_file_name(grade)).string(),
                feedback_page(grade, rubric_, rules(), options_for_check(options_), voice_));
    }
    remove_other_pages(out_ / "feedback", grades_);
    save_file((out_ / "index.html").string(),
              class_page(title(), grades_, rubric_, standings, voice_));
    save_file((out_ / "grades.csv").string(), grades_csv(grades_, rubric_, rules(), voice_));
    print_grades();
  }

  void print_grades() const {
    std::size_t width = 0;
    for (const Grade& grade : grades_) width = std::max(width, decode_utf8(grade.player).size());
    for (const Grade& grade : grades_) {
      std::cout << fmt::format("{:{}}  {:>6}  {}\n", grade.player, width,
                               grading::points_text(grade.points(rubric_)),
                               voice_.say(describe(grade.status())));
    }
    const fs::path out = printable(options_.out);
    std::cout << '\n';
    if (!rules().is_classic()) std::cout << voice_.tr("The rules are %1.", rules().name()) << ' ';
    std::cout << voice_.tr(
                     "The points are out of %1. Open %2 for the whole class; the grades are in %3.",
                     grading::points_text(rubric_.total()), (out / "index.html").string(),
                     (out / "grades.csv").string())
              << '\n';
  }

  const GradeOptions& options_;
  grading::Rubric rubric_;
  Voice voice_;
  fs::path out_;
  fs::path state_;
  std::string share_;
  std::optional<arena::Sandbox> sandbox_;
  grading::Conditions conditions_;
  platform::Stop stop_;
  std::vector<Grade> grades_;
};

}  // namespace

Command grade_command() {
  using namespace std::chrono_literals;
  const auto given = std::make_shared<GradeOptions>();
  std::vector<Option> options{
      {"FILE", "", "The class's submissions: an archive or a folder", into_text(given->download),
       true},
      {"--out", "DIR", "Where the results go; the same command redoes only what changed",
       into_text(given->out), true},
      {"--rubric", "FILE", "What gives how many points", into_text(given->rubric)},
      rules_option(given->settings.rules),
      {"--games", "N", "Games for each pairing (10)", into_number(given->games, 1, 100'000)},
      {"--level-games", "N", "The most games with a level while it is too close to call (400)",
       into_number(given->level_games, 20, 1'000'000)},
      {"--name", "NAME", "The title of the class's page", into_text(given->name)},
      language_option(given->language),
      {"--seed", "S", "Use the same fleets as another run", into_seed(given->seed)},
      jobs_option(given->jobs),
      shard_option(given->shard),
      {"--build-time", "T", "Time for each way to build (60 s)",
       into_time(given->build_time, 100ms, 1h)},
      {"--zip-encoding", "NAME", "How the zip's file names are encoded, such as CP866 (UTF-8)",
       into_text(given->zip_encoding)},
      {"--no-sandbox", "", "Build and run the students' code with all your rights",
       &given->no_sandbox}};
  add_referee_options(options, given->settings);
  return {.name = "grade",
          .summary = "Build a class's submissions, and give grades and feedback",
          .options = options,
          .run = [given] { return GradeRun(*given).run(); },
          .footer =
              "It takes a download from Moodle or Canvas, a folder of git clones, or any folder\n"
              "with a file or a folder for each student."};
}

}  // namespace seabattle::cli
