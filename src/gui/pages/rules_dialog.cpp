#include "gui/pages/rules_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <algorithm>

#include "gui/paper/field_access.h"
#include "gui/play/speech.h"
#include "play/rule_wording.h"

namespace seabattle::gui {
namespace {

template <class Widget>
Widget* named(const char* name) {
  auto* widget = new Widget;
  widget->setObjectName(QLatin1String(name));
  return widget;
}

template <class Enum, std::size_t Count>
QComboBox* box_of_choices(const char* name, const Names<Enum, Count>& /*names*/) {
  auto* box = named<QComboBox>(name);
  for (std::size_t index = 0; index < Count; ++index) {
    box->addItem(say(play::choice_name(static_cast<Enum>(index))));
  }
  return box;
}

}  // namespace

QString rules_label(const RuleSet& rules) {
  return say(phrase("Rules: %1", play::rules_title(rules)));
}

RulesDialog::RulesDialog(WindowModel& model, QWidget* parent)
    : QDialog(parent),
      preset_(named<QComboBox>("preset")),
      columns_(named<QSpinBox>("columns")),
      rows_(named<QSpinBox>("rows")),
      ships_(named<QLineEdit>("lengths")),
      touch_(box_of_choices("touch", kTouchNames)),
      turn_(box_of_choices("turn", kTurnNames)),
      tell_(box_of_choices("tell", kTellNames)),
      verdict_(named<QLabel>("verdict")) {
  setWindowTitle(tr("Choose the rules"));
  setAttribute(Qt::WA_DeleteOnClose);
  setAttribute(Qt::WA_WindowPropagation);
  for (const RuleSet& rules : presets_) preset_->addItem(say(play::rules_title(rules)));
  preset_->addItem(tr("Custom"));
  for (QSpinBox* side : {columns_, rows_}) {
    side->setRange(RuleSet::kSmallestSide, general::kLargestSide);
    connect(side, &QSpinBox::valueChanged, this, &RulesDialog::follow_form);
  }
  ships_->setMaxLength(RuleSet::kLongestText);
  lay_out();
  fill_in(model.settings().rules());

  connect(ships_, &QLineEdit::textChanged, this, &RulesDialog::follow_form);
  for (QComboBox* box : {touch_, turn_, tell_}) {
    connect(box, &QComboBox::currentIndexChanged, this, &RulesDialog::follow_form);
  }
  connect(preset_, &QComboBox::activated, this, [this](int index) {
    if (index < std::ssize(presets_)) fill_in(presets_[index]);
  });
  connect(this, &QDialog::accepted, &model, [this, &model] { model.choose_rules(chosen_); });
}

QPushButton* RulesDialog::button_for(WindowModel& model) {
  auto* button = named<QPushButton>("change_rules");
  button->setAutoDefault(false);
  const auto name_rules = [button, &model] {
    button->setText(rules_label(model.settings().rules()));
  };
  name_rules();
  connect(&model, &WindowModel::changed, button, name_rules);
  connect(button, &QPushButton::clicked, button,
          [button, &model] { (new RulesDialog(model, button->window()))->open(); });
  return button;
}

void RulesDialog::lay_out() {
  auto* form = new QFormLayout(this);
  form->addRow(tr("Rules"), preset_);
  form->addRow(tr("Columns"), columns_);
  form->addRow(tr("Rows"), rows_);
  form->addRow(tr("Ships’ lengths"), ships_);
  form->addRow(tr("Ships may touch"), touch_);
  form->addRow(tr("A turn"), turn_);
  form->addRow(tr("An answer tells"), tell_);
  verdict_->setTextFormat(Qt::PlainText);
  verdict_->setWordWrap(true);
  verdict_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
  // Room for the longest text, so that the dialog keeps its size.
  verdict_->setMinimumSize(66 * fontMetrics().averageCharWidth(), 8 * fontMetrics().lineSpacing());
  form->addRow(verdict_);
  auto* buttons = new QDialogButtonBox;
  choose_ = buttons->addButton(tr("Choose"), QDialogButtonBox::AcceptRole);
  choose_->setObjectName(QStringLiteral("choose"));
  choose_->setDefault(true);
  buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
  form->addRow(buttons);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void RulesDialog::fill_in(const RuleSet& rules) {
  const play::RuleChoice choice = play::RuleChoice::of(rules);
  filling_in_ = true;
  columns_->setValue(choice.width);
  rows_->setValue(choice.height);
  ships_->setText(QString::fromStdString(choice.ships));
  touch_->setCurrentIndex(static_cast<int>(choice.touch));
  turn_->setCurrentIndex(static_cast<int>(choice.turn));
  tell_->setCurrentIndex(static_cast<int>(choice.tell));
  filling_in_ = false;
  follow_form();
}

play::RuleChoice RulesDialog::filled_in() const {
  return {.width = columns_->value(),
          .height = rows_->value(),
          .ships = ships_->text().toStdString(),
          .touch = static_cast<Touch>(touch_->currentIndex()),
          .turn = static_cast<Turn>(turn_->currentIndex()),
          .tell = static_cast<Tell>(tell_->currentIndex())};
}

void RulesDialog::follow_form() {
  if (filling_in_) return;
  const Result<RuleSet, Phrase> rules = filled_in().rules();
  if (rules) chosen_ = *rules;
  const auto preset = rules ? std::ranges::find(presets_, chosen_) : presets_.end();
  preset_->setCurrentIndex(static_cast<int>(preset - presets_.begin()));
  choose_->setEnabled(static_cast<bool>(rules));
  verdict_->setForegroundRole(rules ? QPalette::WindowText : QPalette::BrightText);
  verdict_->setText(rules ? say_each(play::rules_sentences(chosen_)).join(u' ')
                          : say(rules.error()));
  tell_screen_reader(*this, rules ? QString() : verdict_->text());
}

}  // namespace seabattle::gui

#include "moc_rules_dialog.cpp"
