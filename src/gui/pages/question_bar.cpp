#include "gui/pages/question_bar.h"

#include <algorithm>

#include "gui/play/speech.h"
#include "gui/system/keys.h"
#include "play/adviser_wording.h"

namespace seabattle::gui {
namespace {

bool is_key_of(const QKeyEvent& event, const general::Told& told) {
  if (told.length) return event.key() == Qt::Key_0 + *told.length;
  return told.ship && is_letter(event, static_cast<Qt::Key>(Qt::Key_A + *told.ship));
}

}  // namespace

QuestionBar::QuestionBar(QWidget* before) : before_(before), grid_(new QGridLayout(this)) {
  grid_->setContentsMargins({});
  grid_->setSpacing(0);
  grid_->setAlignment(Qt::AlignTop);
}

void QuestionBar::show_question(const play::Adviser& adviser) {
  options_.clear();
  if (adviser.question()) options_ = adviser.question()->options;
  if (options_.empty() && isAncestorOf(window()->focusWidget())) before_->setFocus();
  setVisible(!options_.empty());
  while (buttons_.size() < options_.size()) add_button();

  constexpr int kMostInOneRow = 8;
  const int count = static_cast<int>(options_.size());
  const int in_row = count <= kMostInOneRow ? count : (count + 1) / 2;
  for (int index = 0; index < std::ssize(buttons_); ++index) {
    InkButton* button = buttons_[index];
    grid_->removeWidget(button);
    button->setVisible(index < count);
    if (index >= count) continue;
    button->setText(say(play::option_name(options_[index]), adviser.labels()));
    grid_->addWidget(button, index / in_row, index % in_row);
  }
}

bool QuestionBar::take_key(const QKeyEvent& event) {
  const auto meant = std::ranges::find_if(options_, [&event](const general::Response& option) {
    return is_key_of(event, option.told);
  });
  if (meant == options_.end() || event.isAutoRepeat()) return false;
  Q_EMIT chosen(meant - options_.begin());
  return true;
}

void QuestionBar::add_button() {
  const std::size_t index = buttons_.size();
  auto* button = new InkButton(("option" + std::to_string(index)).c_str(), {});
  button->setParent(this);
  button->setFont(font());
  setTabOrder(buttons_.empty() ? before_ : buttons_.back(), button);
  connect(button, &InkButton::clicked, this, [this, index] { Q_EMIT chosen(index); });
  buttons_.push_back(button);
}

}  // namespace seabattle::gui

#include "moc_question_bar.cpp"
