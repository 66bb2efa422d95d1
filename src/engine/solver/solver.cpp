#include "engine/solver/solver.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "base/fail.h"
#include "engine/solver/graph_builder.h"
#include "engine/solver/random_path.h"
#include "engine/solver/sweep.h"

namespace seabattle {

using solver::Graph;

class Solver::State {
 public:
  explicit State(InstructionSet set) : instruction_set_(set) {}

  void load(const Position& position, std::vector<Ship> ships) {
    position_ = position;
    ships_ = std::move(ships);
    built_ = false;
    swept_weights_.reset();
  }

  Odds odds(const ShipWeights& weights) {
    const Weighing weighing = weigh(weights);
    Odds odds{.total = weighing.total * weighing.scale};
    if (weighing.total == 0) return odds;
    for (const Ship ship : ships_) {
      odds.ships[ship] = static_cast<float>(weighing.ships[ship] / weighing.total);
      for (const Cell cell : ship.cells()) odds.cells[cell] += odds.ships[ship];
    }
    return odds;
  }

  // Doubles would need twice the memory. Instead floats give each count's leading digits, and a
  // second sweep in wrapping integers gives its last 32 bits.
  Counts counts() {
    const Weighing estimate = weigh(kEvenWeights);
    Counts counts{.fleets = estimate.total > 0 ? 1U : 0U};
    if (estimate.total == 0 || position_.afloat().total() == 0) return counts;
    swept_weights_.reset();
    work_ += graph_.edge_count;
    const PerShip<std::uint32_t> last_bits =
        count_fleets_wrapping(graph_, store_, instruction_set_);
    std::uint64_t ships_in_all = 0;
    for (const Ship ship : ships_) {
      const auto near = static_cast<std::uint64_t>(estimate.ships[ship]);
      const auto error =
          static_cast<std::int32_t>(last_bits[ship] - static_cast<std::uint32_t>(near));
      if (std::abs(std::int64_t{error}) > kLargestTrustedError) {
        fail<std::logic_error>("the solver's two counts disagree");
      }
      counts.ships[ship] = near + error;
      ships_in_all += counts.ships[ship];
      for (const Cell cell : ship.cells()) counts.cells[cell] += counts.ships[ship];
    }
    counts.fleets = ships_in_all / position_.afloat().total();
    return counts;
  }

  std::optional<Fleet> sample(Random& random, const ShipWeights& weights) {
    if (swept_weights_ != weights) any_fleet_ = weigh(weights).total > 0;
    if (!any_fleet_) return std::nullopt;
    const auto to_end = solver::Tallies<float>::in(store_, graph_);
    const CellSet afloat = draw_path(graph_, scaled_weights_, to_end, random);
    return *Fleet::from_cells(position_.sunk() | afloat);
  }

  std::uint64_t work() const { return work_; }

 private:
  // An eighth of what would make the last bits ambiguous, and many times the floats' real error.
  static constexpr std::int64_t kLargestTrustedError = std::int64_t{1} << 28U;

  struct Weighing {
    PerShip<double> ships;
    double total = 0;
    double scale = 1;  ///< The factor that was taken out of the weights.
  };

  void build() {
    if (built_) return;
    built_ = true;
    possible_ = !position_.contradiction();
    if (!possible_) return;
    builder_.build(position_, ships_, graph_);
    work_ += graph_.edge_count;
  }

  /// Gives each length a mean weight of 1, which keeps any tally within the range of a float.
  double rescale(const ShipWeights& weights) {
    std::array<double, kLongestShip + 1> means{};
    ShipCounts places;
    for (const Ship ship : ships_) {
      if (!std::isfinite(weights[ship]) || weights[ship] < 0) {
        fail<std::invalid_argument>("a ship's weight must be finite and not negative");
      }
      means[ship.length()] += weights[ship];
      ++places[ship.length()];
    }
    double scale = 1;
    for (int length = 1; length <= kLongestShip; ++length) {
      means[length] = means[length] > 0 ? means[length] / places[length] : 1;
      scale *= std::pow(means[length], position_.afloat()[length]);
    }
    for (const Ship ship : ships_) {
      scaled_weights_[ship] = static_cast<float>(weights[ship] / means[ship.length()]);
    }
    return scale;
  }

  Weighing weigh(const ShipWeights& weights) {
    build();
    Weighing weighing{.scale = rescale(weights)};
    if (possible_) {
      weighing.ships = weigh_fleets(graph_, scaled_weights_, store_, instruction_set_);
      work_ += graph_.edge_count;
      const int afloat = position_.afloat().total();
      for (const Ship ship : ships_) weighing.total += weighing.ships[ship];
      weighing.total = afloat == 0 ? 1 : weighing.total / afloat;
    }
    swept_weights_ = weights;
    any_fleet_ = weighing.total > 0;
    return weighing;
  }

  InstructionSet instruction_set_;
  solver::GraphBuilder builder_;
  solver::TallyStore store_;
  Graph graph_;
  Position position_;
  std::vector<Ship> ships_ = position_.allowed_ships();
  ShipWeights scaled_weights_;
  std::optional<ShipWeights> swept_weights_;  ///< Those whose ways to the end are in the store.
  std::uint64_t work_ = 0;
  bool built_ = false;
  bool possible_ = false;
  bool any_fleet_ = false;
};

Solver::Solver(SolverOptions options) : state_(std::make_unique<State>(options.instruction_set)) {
  if (options.instruction_set > best_instruction_set()) {
    fail<std::invalid_argument>("this processor has no " +
                                std::string(kInstructionSetNames[options.instruction_set]));
  }
}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::load(const Position& position) { state_->load(position, position.allowed_ships()); }

void Solver::load(const Position& position, std::span<const Ship> ships) {
  state_->load(position, {ships.begin(), ships.end()});
}

Odds Solver::odds(const ShipWeights& weights) { return state_->odds(weights); }
Counts Solver::counts() { return state_->counts(); }
std::uint64_t Solver::work() const { return state_->work(); }

std::optional<Fleet> Solver::sample(Random& random, const ShipWeights& weights) {
  return state_->sample(random, weights);
}

}  // namespace seabattle
