#include "arena/check/check_game.h"

#include <algorithm>

#include "arena/check/diagnosis.h"
#include "arena/check/moving_fleet.h"
#include "arena/check/rules_probe.h"
#include "rules/general/packing.h"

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

general::Fleet first_fleet(const RuleSet& rules, const FleetFinder& find_fleet, Random& random) {
  if (rules.is_classic()) return find_fleet({}, random).value();
  const Result<general::Fleet> fleet = general::pack(rules, random.next());
  // With a tight fleet, only the seed that proved the rules playable is sure to succeed.
  return fleet ? *fleet : *general::pack(rules);
}

/// The scenario, made to come true under those rules.
Scenario adapted(Scenario scenario, const RuleSet& rules) {
  if (rules.is_classic() || scenario.enemy_misses == Scenario::kNever || scenario.input_ends) {
    return scenario;
  }
  // On a small board, or with one shot a turn, the bot could finish before the enemy.
  const int water = rules.cell_count() - rules.ship_cells();
  scenario.enemy_misses = std::min(scenario.enemy_misses, (water + 3) / 4);
  scenario.luck = Scenario::Luck::all_misses;
  return scenario;
}

class Checker {
 public:
  Checker(const BotCommand& command, const Scenario& scenario, std::uint64_t seed,
          const RefereeSettings& settings, const FleetFinder& find_fleet,
          const platform::Stop& stop)
      : command_(command),
        bot_seed_(derived_seed(seed, 0)),
        stop_(stop),
        scenario_(adapted(scenario, settings.rules)),
        settings_(settings),
        rules_(settings.rules),
        find_fleet_(find_fleet),
        random_(seed),
        hidden_(first_fleet(rules_, find_fleet, random_)),
        game_(scenario.bot_opens ? kBot : kEnemy, rules_),
        bot_(command, bot_seed_, settings, stop, &transcript_) {}

  CheckedGame run() {
    arrange();
    while (!result_.failure && !game_.winner() && !is_time_to_end_input()) {
      if (game_.turn() == kEnemy) {
        fire();
      } else if (scenario_.enemy_misses == 0 && !scenario_.input_ends) {
        break;  // Where a hit does not keep the turn, only an early verdict can deny it one.
      } else {
        take_shots();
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
      fail_by(fleet.error());
      return;
    }
    result_.fleet = *fleet;
    result_.exercised = {Requirement::fleet};
    if (bot_.last_answer_time() > settings_.time_limit) {
      result_.warnings.push_back(phrase(
          "needs more than the time limit to start and arrange, which a strict referee refuses"));
    }
  }

  void take_shots() {
    // A pause in which a bot that does not wait for Shoot! gives itself away.
    if (may_shoot_early() && !bot_.keeps_the_turn()) bot_.pipes().prints_within(10ms);
    const Result<std::vector<general::Cell>, Forfeit> shots = bot_.shoot(game_.shots_due());
    if (!shots) {
      fail_by(shots.error());
      return;
    }
    if (bot_.rules_watch().shot_after_hit()) {
      fail({Requirement::format,
            phrase("It printed a shot that nobody asked for. Under turn=%1, a hit gives no extra "
                   "shot.",
                   std::string(kTurnNames[rules_.turn()])),
            ignored_rules(bot_.rules_watch().sign().value(), rules_)});
      return;
    }
    constexpr int kShotsToJudge = 5;  // A bot that dies after a shot or two has shown nothing.
    if (game_.view(kBot).fired().size() + std::ssize(*shots) >=
        std::min(kShotsToJudge, rules_.ship_cells())) {
      result_.exercised.insert(
          {Requirement::format, Requirement::repeats, Requirement::flushing, Requirement::time});
    }
    result_.slowest_shot = std::max(result_.slowest_shot, bot_.last_answer_time());
    for (const general::Cell shot : *shots) {
      move_ships_for(shot);
      const general::Response response = game_.fire(shot, hidden_);
      if (game_.winner()) return;
      bot_.tell_answer(response);
    }
  }

  /// At the start, and after its first hits.
  bool may_shoot_early() const {
    if (game_.misses(kBot) < 2) return true;
    const auto own = [](const general::Shot& shot) { return shot.shooter == kBot; };
    const auto last = std::find_if(game_.shots().rbegin(), game_.shots().rend(), own);
    return last->answer != Answer::miss && game_.view(kBot).struck().size() <= 2;
  }

  void move_ships_for(general::Cell shot) {
    const bool strikes = scenario_.luck == Scenario::Luck::all_hits;
    const general::Position& known = game_.view(kBot);
    const bool as_placed = hidden_.answer(shot, known.fired()).answer != Answer::miss;
    if (scenario_.luck == Scenario::Luck::ordinary || as_placed == strikes) return;
    if (!rules_.is_classic()) {
      hidden_ = moved_fleet(hidden_, known.fired(), shot, strikes, random_).value_or(hidden_);
      return;
    }
    for (const Answer answer :
         strikes ? std::vector{Answer::hit, Answer::kill} : std::vector{Answer::miss}) {
      general::Position supposed = known;
      supposed.record(shot, answer);
      // As a grid, which is all that the finder sees, two wrecks that touch pass for one.
      if (supposed.contradiction()) continue;
      if (const std::optional<general::Fleet> moved = find_fleet_(supposed, random_)) {
        hidden_ = *moved;
        return;
      }
    }
  }

  /// The enemy hits now and then, but finishes only when the scenario says.
  void fire() {
    const general::CellSet unfired = game_.view(kEnemy).unfired();
    const general::CellSet water = unfired - result_.fleet->cells();
    const general::CellSet ships = targets(unfired - water);
    const bool must_hit = game_.misses(kEnemy) >= scenario_.enemy_misses || water.empty();
    const bool may_hit = ships.size() > 1 && random_.below(4) == 0;
    const general::Cell shot = random_.pick(must_hit || may_hit ? ships : water);
    game_.fire(shot, *result_.fleet);
    bot_.tell_enemy_shot(shot);
  }

  /// A bot that is to win needs whole salvos, so the enemy sinks its ships as late as it can.
  general::CellSet targets(const general::CellSet& ships) const {
    if (rules_.turn() != Turn::salvo || scenario_.enemy_misses != Scenario::kNever) return ships;
    general::CellSet harmless = ships;
    for (const general::Ship ship : result_.fleet->ships()) harmless.erase(ship.origin());
    return harmless.empty() ? general::CellSet{ships.first()} : harmless;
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

  void fail_by(const Forfeit& forfeit) {
    Failure failure = diagnose(bot_, forfeit, settings_);
    if (!bot_.rules_watch().sign()) {
      const bool hung = !result_.fleet && forfeit.reason == Reason::timeout &&
                        failure.requirement == Requirement::time;
      failure.cause =
          probe_rules_line(command_, bot_seed_, settings_, hung, stop_).value_or(failure.cause);
    }
    fail(std::move(failure));
  }

  void fail(Failure failure) {
    failure.transcript = last_lines(transcript_.text(), 8);
    result_.failure = std::move(failure);
  }

  const BotCommand& command_;
  std::uint64_t bot_seed_;
  const platform::Stop& stop_;
  Scenario scenario_;
  const RefereeSettings& settings_;
  const RuleSet& rules_;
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
