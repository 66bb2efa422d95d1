#pragma once

#include "gui/paper/paper.h"
#include "gui/play/window_model.h"

namespace seabattle::gui {

/// An invitation's rules, for a guest who has yet to join.
class OfferPage : public Paper {
  Q_OBJECT

 public:
  explicit OfferPage(WindowModel& model);

  void refresh();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  WindowModel& model_;
  Caption* headline_;
  Caption* title_;
  Caption* rules_;
  InkButton* join_;
};

}  // namespace seabattle::gui
