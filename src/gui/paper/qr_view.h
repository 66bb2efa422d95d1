#pragma once

#include <QImage>
#include <QWidget>

namespace seabattle::gui {

/// A link for a phone's camera. It is black on white in both themes, as scanners want.
class QrView : public QWidget {
  Q_OBJECT

 public:
  void show_link(const QString& link);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QImage modules_;  ///< A pixel for each, with the quiet border.
};

}  // namespace seabattle::gui
