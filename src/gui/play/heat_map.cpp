#include "gui/play/heat_map.h"

namespace seabattle::gui {

std::optional<Heat> HeatMap::of(const Position& position) {
  if (asked_ == position) return heat_;
  asked_ = position;
  heat_.reset();
  worker_.cancel();
  worker_.run(
      [this, position](const std::stop_token&) {
        solver_.load(position);
        return solver_.odds().cells;
      },
      [this](const Heat& heat) {
        heat_ = heat;
        Q_EMIT ready();
      });
  return std::nullopt;
}

}  // namespace seabattle::gui

#include "moc_heat_map.cpp"
