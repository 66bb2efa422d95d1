#include "gui/start_page.h"

#include <QPushButton>

#include "gui/ink.h"
#include "net/messages.h"

namespace seabattle::gui {

StartPage::StartPage(const QString& name, QWidget* parent)
    : Paper(parent), problem_(put_label("problem", {2, 15, 22, 2}, 0.55)) {
  put_label("title", {4, 1.5, 18, 2.5}, 1.7)->setText(tr("Sea Battle"));
  set_tone(problem_, "alarm");

  auto* create = put(new QPushButton(tr("Create server")), {8, 8, 10, 1.6}, 0.6);
  auto* join = put(new QPushButton(tr("Connect to server")), {8, 10, 10, 1.6}, 0.6);
  create->setAutoDefault(true);
  join->setAutoDefault(true);
  connect(create, &QPushButton::clicked, this, &StartPage::create_requested);
  connect(join, &QPushButton::clicked, this, &StartPage::connect_requested);
  setFocusProxy(create);

  QLabel* caption = put_label("name_caption", {8, 12.6, 3.8, 1.3}, 0.5);
  name_ = put(new QLineEdit(name), {12, 12.6, 6, 1.3});
  name_->setPlaceholderText(tr("Player"));
  name_->setMaxLength(net::kLongestName);
  caption->setText(tr("Your name:"));
  caption->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  caption->setBuddy(name_);
  set_tone(caption, "quiet");
}

QString StartPage::name() const {
  return name_->text().trimmed().isEmpty() ? name_->placeholderText() : name_->text();
}

void StartPage::paintEvent(QPaintEvent* event) {
  Paper::paintEvent(event);
  QPainter painter(this);
  painter.setTransform(to_pixels());
  painter.translate(8, 5);
  Ink ink(painter, Theme::current());
  const auto across = [](int column, int length) {
    return Ship::at({column, 0}, length, Direction::across).value();
  };
  ink.ship(across(0, 4));
  ink.ship(across(5, 2));
  ink.wreck(across(9, 1));
  ink.hit({2, 0});
  ink.hit({9, 0});
  ink.miss({4, 0});
  ink.miss({7, 0});
  ink.ripple({8, 0});
}

}  // namespace seabattle::gui
