#pragma once

#include <optional>

#include "engine/solver/solver.h"
#include "gui/play/worker.h"

namespace seabattle::gui {

using Heat = PerCell<float>;

/// Each cell's exact chance of a ship, worked out off the window's thread.
class HeatMap : public QObject {
  Q_OBJECT

 public:
  /// Nothing while it is being worked out; `ready` says when to ask again.
  std::optional<Heat> of(const Position& position);

 Q_SIGNALS:
  void ready();

 private:
  std::optional<Position> asked_;
  std::optional<Heat> heat_;
  Solver solver_;
  Worker worker_;
};

}  // namespace seabattle::gui
