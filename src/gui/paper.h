#pragma once

#include <QLabel>
#include <QWidget>
#include <vector>

namespace seabattle::gui {

/// A sheet of squared paper that scales with the window. Pages put their widgets on its squares.
class Paper : public QWidget {
  Q_OBJECT

 public:
  static constexpr int kColumns = 26;
  static constexpr int kRows = 18;

  explicit Paper(QWidget* parent = nullptr);

  /// A widget with a style sheet is not told when the palette changes, so its window must call
  /// this.
  void follow_theme();

 protected:
  /// `squares` and `font_height` are in squares, from the corner of the written area.
  template <class Widget>
  Widget* put(Widget* widget, const QRectF& squares, double font_height = 0.5) {
    widget->setParent(this);
    places_.push_back({widget, squares, font_height});
    return widget;
  }

  /// Centred plain text, so that a name can never be taken for markup.
  QLabel* put_label(const char* name, const QRectF& squares, double font_height);

  /// "quiet", "alarm", or "" for plain ink.
  static void set_tone(QLabel* label, const char* tone);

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

  void lay_out();

  std::vector<Place> places_;
};

}  // namespace seabattle::gui
