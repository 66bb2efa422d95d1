#include "arena/check/check_game.h"

#include <algorithm>

#include "arena/check/diagnosis.h"

namespace seabattle::arena {
namespace {

using namespace std::chrono_literals;

constexpr Side kBot(0);
constexpr Side kEnemy(1);

std::string last_lines(std::string_view text, int count) {
  std::size_t start = text.size();
  for (int i = 0; i < count && start > 1; ++i) start = text.rfind('\n', start - 2) + 1;
  return std::string(text.substr(start));
}

class Checker {
 public:
  Checker(const BotCommand& command, const Scenario& scenario, std::uint64_t seed,
          const RefereeSettings& settings, const FleetFinder& find_fleet,
          const platform::Stop& stop)
      : scenario_(scenario),
        settings_(settings),
        find_fleet_(find_fleet),
        random_(seed),
        hidden_(find_fleet({}, random_).value()),
        game_(scenario.bot_opens ? kBot : kEnemy),
        bot_(command, derived_seed(seed, 0), settings, stop, &transcript_) {}

  CheckedGame run() {
    arrange();
    while (!result_.failure && !game_.winner() && !is_time_to_end_input()) {
      if (game_.turn() == kBot) {
        take_shot();
      } else {
        fire();
      }
    }
    if (result_.failure) return std::move(result_);
    if (scenario_.input_ends) {
      end_input();
    } else {
      give_verdict();
    }
    return std::move(result_);
  }

 private:
  void arrange() {
    const Result<general::Fleet, Forfeit> fleet = bot_.arrange();
    if (!fleet) {
      fail(diagnose(bot_, fleet.error(), settings_));
      return;
    }
    result_.fleet = *fleet;
    result_.exercised = {Requirement::fleet};
    if (bot_.last_answer_time() > settings_.time_limit) {
      result_.warnings.push_back(phrase(
          "needs more than the time limit to start and arrange, which a strict referee refuses"));
    }
  }

  void take_shot() {
    // A pause in which a bot that does not wait for Shoot! gives itself away.
    if (game_.misses(kBot) < 2 && !std::holds_alternative<Answer>(bot_.last_sent())) {
      bot_.pipes().prints_within(10ms);
    }
    const Result<general::Cell, Forfeit> shot = bot_.shoot();
    if (!shot) {
      fail(diagnose(bot_, shot.error(), settings_));
      return;
    }
    constexpr int kShotsToJudge = 5;  // A bot that dies after a shot or two has shown nothing.
    if (game_.view(kBot).fired().size() + 1 >= kShotsToJudge) {
      result_.exercised.insert(
          {Requirement::format, Requirement::repeats, Requirement::flushing, Requirement::time});
    }
    result_.slowest_shot = std::max(result_.slowest_shot, bot_.last_answer_time());
    const Answer answer = answer_to(*shot);
    game_.play(*shot, answer);
    if (!game_.winner()) bot_.tell_answer(answer);
  }

  Answer answer_to(general::Cell shot) {
    const general::Position& known = game_.view(kBot);
    const Answer as_placed = hidden_.answer(shot, known.fired());
    std::vector<Answer> wanted;
    if (scenario_.luck == Scenario::Luck::all_hits && as_placed == Answer::miss) {
      wanted = {Answer::hit, Answer::kill};
    } else if (scenario_.luck == Scenario::Luck::all_misses && as_placed != Answer::miss) {
      wanted = {Answer::miss};
    }
    for (const Answer answer : wanted) {
      general::Position supposed = known;
      supposed.record(shot, answer);
      if (const std::optional<general::Fleet> moved = find_fleet_(supposed, random_)) {
        hidden_ = *moved;
        return answer;
      }
    }
    return as_placed;
  }

  /// The enemy hits now and then, but finishes only when the scenario says.
  void fire() {
    const general::CellSet fired = game_.view(kEnemy).fired();
    const general::CellSet ships = result_.fleet->cells() - fired;
    const general::CellSet water = ~(result_.fleet->cells() | fired);
    const bool must_hit = game_.misses(kEnemy) >= scenario_.enemy_misses || water.empty();
    const bool may_hit = ships.size() > 1 && random_.below(4) == 0;
    const general::Cell shot = random_.pick(must_hit || may_hit ? ships : water);
    game_.fire(shot, *result_.fleet);
    bot_.tell_enemy_shot(shot);
  }

  bool is_time_to_end_input() const {
    return scenario_.input_ends && game_.misses(kEnemy) >= scenario_.enemy_misses;
  }

  void end_input() {
    result_.exercised.insert(Requirement::end_of_input);
    if (bot_.pipes().await_exit(settings_.time_limit)) return;
    fail({Requirement::end_of_input, phrase("It kept running after its input ended."),
          phrase("Its loop ignores a failed read. Leave the loop at the end of the input, or it "
                 "spins for "
                 "ever when a referee dies.")});
  }

  void give_verdict() {
    result_.exercised.insert(Requirement::exit_status);
    const protocol::Verdict verdict{game_.winner() == kBot};
    bot_.tell_verdict(verdict.won);
    // With its input still open, so that only the verdict can have made it leave.
    bot_.pipes().prints_within(settings_.time_limit);
    const bool left_by_itself = bot_.pipes().output_ended() || bot_.pipes().has_exited();
    const bool printed = bot_.pipes().prints_within({});
    if (printed) result_.warnings.push_back(phrase("prints after its last shot"));
    for (const Lapse& lapse : bot_.finish()) {
      if (lapse.kind == "format") {
        result_.warnings.push_back(lapse.what);
      } else {
        fail_to_exit(phrase("It %1.", lapse.what), verdict);
      }
    }
    if (!left_by_itself && !printed) {
      fail_to_exit(phrase("It did not exit after the verdict."), verdict);
    }
  }

  void fail_to_exit(const Phrase& what, protocol::Verdict verdict) {
    Phrase cause = phrase(
        "On \"%1\", spelled just so, it must exit at once with status 0. That can come "
        "in place of any answer, and before its first turn.",
        protocol::to_text(verdict));
    if (bot_.reader().quirks().contains(protocol::Quirk::unasked)) {
      cause = phrase(
          "It fired before it was asked, and may have run out of cells. After Miss, wait for "
          "Shoot!.");
    }
    fail({Requirement::exit_status, joined({what, bot_.quoted_errors()}), cause});
  }

  void fail(Failure failure) {
    failure.transcript = last_lines(transcript_.text(), 8);
    result_.failure = std::move(failure);
  }

  const Scenario& scenario_;
  const RefereeSettings& settings_;
  const FleetFinder& find_fleet_;
  Random random_;
  general::Fleet hidden_;
  general::Game game_;
  Transcript transcript_;
  Bot bot_;
  CheckedGame result_;
};

}  // namespace

Phrase name_of(Requirement requirement) {
  switch (requirement) {
    case Requirement::fleet: return phrase("fleet");
    case Requirement::format: return phrase("format");
    case Requirement::repeats: return phrase("repeats");
    case Requirement::flushing: return phrase("flushing");
    case Requirement::time: return phrase("time");
    case Requirement::exit_status: return phrase("exit status");
    case Requirement::end_of_input: break;
  }
  return phrase("end of input");
}

CheckedGame check_game(const BotCommand& command, const Scenario& scenario, std::uint64_t seed,
                       const RefereeSettings& settings, const FleetFinder& find_fleet,
                       const platform::Stop& stop) {
  return Checker(command, scenario, seed, settings, find_fleet, stop).run();
}

}  // namespace seabattle::arena
