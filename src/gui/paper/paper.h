#pragma once

#include <QWidget>
#include <vector>

#include "gui/paper/caption.h"
#include "gui/paper/ink_button.h"

namespace seabattle::gui {

/// A sheet of squared paper that scales with the window. Pages put their widgets on its squares.
class Paper : public QWidget {
  Q_OBJECT

 public:
  static constexpr int kColumns = 32;
  static constexpr int kRows = 19;

  /// Where a page with a margin has its red line.
  static constexpr int kMargin = 24;

 protected:
  explicit Paper(bool with_margin);

  /// `squares` and `font_height` are in squares, from the corner of the written area.
  template <class Widget>
  Widget* put(Widget* widget, const QRectF& squares, double font_height = 0.66) {
    widget->setParent(this);
    places_.push_back({widget, squares, font_height});
    return widget;
  }

  /// Maps squares to this widget's coordinates.
  QTransform to_pixels() const;

  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Place {
    QWidget* widget;
    QRectF squares;
    double font_height;
  };

  std::vector<Place> places_;
  bool with_margin_;
};

}  // namespace seabattle::gui
