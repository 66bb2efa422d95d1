#pragma once

#include <QGridLayout>
#include <QKeyEvent>
#include <vector>

#include "gui/paper/ink_button.h"
#include "play/adviser.h"

namespace seabattle::gui {

/// The options of the adviser's question, a button each.
class QuestionBar : public QWidget {
  Q_OBJECT

 public:
  /// Tab leads to the buttons from `before`.
  explicit QuestionBar(QWidget* before);

  /// It hides itself while there is no question.
  void show_question(const play::Adviser& adviser);

  /// A length's digit or a ship's letter chooses that option. Gives whether the key did.
  bool take_key(const QKeyEvent& event);

 Q_SIGNALS:
  void chosen(std::size_t option);

 private:
  void add_button();

  QWidget* before_;
  QGridLayout* grid_;
  std::vector<general::Response> options_;
  std::vector<InkButton*> buttons_;  ///< Spare ones are hidden: one may be amid its click.
};

}  // namespace seabattle::gui
