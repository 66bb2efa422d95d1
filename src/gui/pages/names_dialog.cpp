#include "gui/pages/names_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include "gui/pages/rules_dialog.h"

namespace seabattle::gui {

NamesDialog::NamesDialog(WindowModel& model, QWidget* parent) : QDialog(parent) {
  setWindowTitle(tr("Two on one device"));
  setAttribute(Qt::WA_DeleteOnClose);
  setAttribute(Qt::WA_WindowPropagation);
  auto* form = new QFormLayout(this);
  PerSide<QLineEdit*> entries;
  for (const Side side : kSides) {
    entries[side] = new QLineEdit(side == net::kHost ? model.name() : QString());
    entries[side]->setMinimumWidth(26 * fontMetrics().averageCharWidth());
    entries[side]->setMaxLength(net::kLongestName);
    entries[side]->setPlaceholderText(tr("Player %1").arg(side.index() + 1));
    form->addRow(entries[side]->placeholderText(), entries[side]);
  }
  form->addRow(RulesDialog::button_for(model));
  auto* buttons = new QDialogButtonBox;
  buttons->addButton(tr("Start the game"), QDialogButtonBox::AcceptRole)->setDefault(true);
  buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
  form->addRow(buttons);
  if (!model.name().isEmpty()) entries[net::kGuest]->setFocus();

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(this, &QDialog::accepted, &model, [&model, entries] {
    PerSide<std::string> names;
    for (const Side side : kSides) {
      const QString typed = entries[side]->text().trimmed();
      names[side] = (typed.isEmpty() ? entries[side]->placeholderText() : typed).toStdString();
    }
    model.share_device(names);
  });
}

}  // namespace seabattle::gui

#include "moc_names_dialog.cpp"
