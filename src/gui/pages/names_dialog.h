#pragma once

#include <QDialog>

#include "gui/play/window_model.h"

namespace seabattle::gui {

/// Asks who the two at this computer are, and starts their game.
class NamesDialog : public QDialog {
  Q_OBJECT

 public:
  NamesDialog(WindowModel& model, QWidget* parent);
};

}  // namespace seabattle::gui
