#include "tune/shooter_config.h"

#include <utility>

#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

/// What one who sees the fleet expects each shot to add to the misses, if later ones come in a
/// random order. An error in it adds noise to a trial, but no bias.
class Hindsight {
 public:
  Hindsight(const Target& target, const Position& position)
      : fleet_(target.fleet.cells()), open_(position.open()) {
    for (const Ship ship : target.fleet.ships()) {
      if (ship.cells().meets(position.sunk())) continue;
      if (ship.length() == 1) {
        singles_ |= ship.cells();
      } else {
        (ship.cells().meets(position.hits()) ? wounded_ : unseen_) |= ship.cells();
      }
    }
    long_zones_ = (unseen_ | wounded_).with_border();
    wound_zones_ = wounded_.with_border();
    room_ = open_ - long_zones_;
    // Where they were drawn evenly, `Luck` has already allowed for them.
    counts_singles_ = target.single_cells.empty();
    single_zones_ = singles_.with_border();
  }

  double cost_of(Cell cell) const {
    constexpr double kWaste = 0.7;          // The chance that a border would have been spared.
    constexpr double kSparedBorder = 0.15;  // What a first hit saves on each cell of the border.
    if (wounded_.contains(cell)) return -0.2;
    if (unseen_.contains(cell)) {
      return -kSparedBorder * ((unseen_.group_at(cell).with_border() & open_) - fleet_).size();
    }
    if (long_zones_.contains(cell)) return wound_zones_.contains(cell) ? kWaste + 0.1 : kWaste;
    if (!counts_singles_) return 0;
    if (singles_.contains(cell)) {
      const CellSet found{cell};
      return hunt(singles_ - found, room_ - found.with_border()) - hunt(singles_, room_);
    }
    return single_zones_.contains(cell) && singles_.size() > 1 ? 0.5 : 1.0 / (singles_.size() + 1);
  }

 private:
  // A cell is fired at unless it comes after every single, or after one beside it.
  static double hunt(CellSet singles, CellSet room) {
    const double afloat = singles.size();
    const CellSet zones = singles.with_border();
    return (0.5 * ((zones - singles) & room).size()) +
           (afloat / (afloat + 1) * (room - zones).size());
  }

  CellSet fleet_;
  CellSet open_;
  CellSet singles_;
  CellSet unseen_;
  CellSet wounded_;
  CellSet long_zones_;
  CellSet wound_zones_;
  CellSet single_zones_;
  CellSet room_;
  bool counts_singles_;
};

/// The misses that the shooter's dice saved in one step. They average zero.
double luck_of_dice(const Target& target, const Step& step) {
  constexpr double kNegligible = 1e-7;
  if (step.choice.options.empty()) return 0;
  const Hindsight hindsight(target, step.before);
  double expected = 0;
  for (const expert::Option& option : step.choice.options) {
    if (option.chance > kNegligible) expected += option.chance * hindsight.cost_of(option.cell);
  }
  return expected - hindsight.cost_of(step.shot);
}

/// Stands in for the planner, which is too slow to train with. With these figures, singles in the
/// cells that the search spares cost about what the worst ones cost under a real plan.
expert::HuntPlan plan_to_hurry(CellSet cells) {
  constexpr float kJitter = 6;
  constexpr float kUrgency = 2;
  expert::HuntPlan plan{.jitter = kJitter};
  for (const Cell cell : cells) plan.urgency[cell] = kUrgency;
  return plan;
}

}  // namespace

std::shared_ptr<const expert::HuntPlanner> ShooterConfig::plan_for(CellSet sunk,
                                                                   Random& random) const {
  return expert::Shooter(effort, tuning, policies).plan_for(sunk, random);
}

Outcome ShooterConfig::play(const Target& target, std::uint64_t seed,
                            expert::Shooter::Plans plans) const {
  thread_local Solver solver;  // Setting one up costs more than a game.
  Random random(seed);
  expert::OpponentModel opponent{.prior = expert::default_prior(tuning)};
  if (!known_layouts.empty()) opponent.layouts = known_layouts;
  expert::Shooter shooter(effort, tuning, policies);
  shooter.expect(opponent);
  shooter.reuse(std::move(plans));
  Luck luck(target);
  Outcome outcome;
  std::optional<expert::SinglesOrder> told;
  const CellSet long_ships = without_singles(target.fleet.cells());
  for (Position position; position.afloat().total() > 0;) {
    if (target.is_hunt_hurried && !told && position.sunk().contains(long_ships)) {
      told.emplace(plan_to_hurry(target.single_cells), position.open(), random);
    }
    if (told) told->close(~position.open());
    const Cell shot = told ? told->next() : shooter.choose(position, solver, random);
    const Answer answer = target.fleet.answer(shot, position.fired());
    const double misses = (answer == Answer::miss ? 1 : 0) + luck.of(shot, answer);
    outcome.steps.push_back(
        {position, shot, answer, misses, told ? expert::Choice{} : shooter.last_choice()});
    position.record(shot, answer);
    outcome.misses += misses + luck_of_dice(target, outcome.steps.back());
  }
  return outcome;
}

}  // namespace seabattle::tuning
