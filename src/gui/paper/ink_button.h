#pragma once

#include <QPushButton>

namespace seabattle::gui {

/// A word in a hand-drawn box. A checkable one has no box, and is circled while it is checked.
class InkButton : public QPushButton {
  Q_OBJECT

 public:
  InkButton(const char* name, const QString& text);

  /// Otherwise the second click of a pair does nothing: it might confirm the first, or land on the
  /// button that has taken this one's place.
  void take_double_clicks() { takes_double_clicks_ = true; }

  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  bool takes_double_clicks_ = false;
};

}  // namespace seabattle::gui
