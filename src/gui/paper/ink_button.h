#pragma once

#include <QPushButton>

namespace seabattle::gui {

/// A word in a hand-drawn box. A checkable one has no box, and is circled while it is checked.
class InkButton : public QPushButton {
  Q_OBJECT

 public:
  InkButton(const char* name, const QString& text);

  /// Otherwise the second click of a pair does nothing, since it might confirm the first. It never
  /// counts on a button that has only just taken another's place.
  void take_double_clicks() { takes_double_clicks_ = true; }

  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  bool takes_double_clicks_ = false;
  bool pressed_since_shown_ = false;
};

}  // namespace seabattle::gui
