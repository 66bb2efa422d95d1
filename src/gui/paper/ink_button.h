#pragma once

#include <QPushButton>

namespace seabattle::gui {

/// A word in a hand-drawn box. A checkable one has no box, and is circled while it is checked.
class InkButton : public QPushButton {
  Q_OBJECT

 public:
  InkButton(const char* name, const QString& text);

  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace seabattle::gui
