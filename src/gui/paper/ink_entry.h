#pragma once

#include <QLineEdit>

namespace seabattle::gui {

/// A line to write on.
class InkEntry : public QLineEdit {
  Q_OBJECT

 public:
  InkEntry(const char* name, const QString& title);

 protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace seabattle::gui
