#pragma once

#include <array>

#include "gui/paper/field_view.h"
#include "gui/paper/paper.h"
#include "gui/paper/progress_chart.h"
#include "gui/play/window_model.h"

namespace seabattle::gui {

/// A finished game, shot by shot.
class ReviewPage : public Paper {
  Q_OBJECT

 public:
  explicit ReviewPage(WindowModel& model);

  void refresh();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  /// What the page shows of one player.
  struct Half {
    Caption* title;
    FieldView* field;
    Caption* name;
    Caption* appraisal;
  };

  play::Review& review() const { return *model_.review(); }
  Half put_half(int index);

  WindowModel& model_;
  Caption* shot_;
  ProgressChart* chart_;
  std::array<Half, 2> halves_;  ///< The viewer's, then the other's.
  Caption* result_;
  Caption* rules_;
  InkButton* costliest_ = nullptr;
  InkButton* wasted_ = nullptr;
  InkButton* as_bots_ = nullptr;
};

}  // namespace seabattle::gui
