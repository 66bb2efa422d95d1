#pragma once

#include <array>
#include <functional>

#include "gui/paper/field_view.h"
#include "gui/paper/paper.h"
#include "gui/play/window_model.h"

namespace seabattle::gui {

/// The board of a game that is played elsewhere, and beside it a fleet to copy.
class AdviserPage : public Paper {
  Q_OBJECT

 public:
  explicit AdviserPage(WindowModel& model);

  void refresh();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  play::Adviser& adviser() const { return *model_.adviser(); }
  InkButton* add_button(const char* name, const QString& text, const QRectF& squares,
                        const std::function<void()>& act);
  bool mark_by_key(const QKeyEvent& event);
  void paste();
  void copy_board();
  void change_letters();
  void change_numbers();

  WindowModel& model_;
  Caption* advice_;
  Caption* remark_;
  Caption* ships_;
  FieldView* board_;
  FieldView* fleet_;
  std::vector<InkButton*> answers_;
  InkButton* undo_ = nullptr;
  InkButton* letters_ = nullptr;
  InkButton* numbers_ = nullptr;
  InkButton* copy_fleet_ = nullptr;
};

}  // namespace seabattle::gui
