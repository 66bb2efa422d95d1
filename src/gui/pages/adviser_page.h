#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gui/pages/question_bar.h"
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

 Q_SIGNALS:
  void rules_requested();

 protected:
  void showEvent(QShowEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  play::Adviser& adviser() const { return *model_.adviser(); }
  InkButton* add_button(const char* name, const QString& text, const QRectF& squares,
                        const std::function<void()>& act);
  void add_answers();
  void add_tools();
  void add_rules();
  void show_rules();
  void show_question();
  void show_labels();
  void follow_advice() { resting_cursor_ = board_->aim(); }
  bool mark_by_key(const QKeyEvent& event);
  void mark(general::Cell cell, std::optional<Answer> answer);
  void cycle_mark(general::Cell cell);
  void undo();
  void paste();
  void copy_board();
  void copy(const std::string& text);
  void change_letters();
  void change_numbers();

  WindowModel& model_;
  Caption* advice_;
  Caption* remark_;
  Caption* ships_;
  Caption* copied_;
  Caption* keys_;
  FieldView* board_;
  FieldView* fleet_;
  QuestionBar* question_;
  std::vector<InkButton*> answers_;
  InkButton* rules_ = nullptr;
  Caption* own_ships_ = nullptr;
  InkButton* fewer_ = nullptr;
  InkButton* more_ = nullptr;
  InkButton* undo_ = nullptr;
  InkButton* letters_ = nullptr;
  InkButton* numbers_ = nullptr;
  InkButton* copy_fleet_ = nullptr;
  /// The cursor goes to the next advice only if it is still here. It must not leave a player who
  /// is changing one cell's mark, or typing in a board.
  std::optional<general::Cell> resting_cursor_ = general::Cell();
};

}  // namespace seabattle::gui
