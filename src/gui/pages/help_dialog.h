#pragma once

#include <QDialog>

namespace seabattle::gui {

/// The rules, the marks and the keys.
class HelpDialog : public QDialog {
  Q_OBJECT

 public:
  explicit HelpDialog(QWidget* parent);

 private:
  static QString rules();
  static QString keys();
};

}  // namespace seabattle::gui
