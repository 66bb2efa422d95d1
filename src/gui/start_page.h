#pragma once

#include <QLineEdit>

#include "gui/paper.h"

namespace seabattle::gui {

/// The first screen: the ways to start, and why the last attempt failed.
class StartPage : public Paper {
  Q_OBJECT

 public:
  explicit StartPage(const QString& name, QWidget* parent = nullptr);

  QString name() const;
  void show_problem(const QString& text) { problem_->setText(text); }

 Q_SIGNALS:
  void create_requested();
  void connect_requested();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QLabel* problem_;
  QLineEdit* name_ = nullptr;
};

}  // namespace seabattle::gui
