#include "gui/connect_dialog.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace seabattle::gui {

ConnectDialog::ConnectDialog(const QString& suggestion, QWidget* parent) : QDialog(parent) {
  setWindowTitle(tr("Connect to server"));
  setAttribute(Qt::WA_DeleteOnClose);

  auto* prompt = new QLabel(tr("The address or link that the other player’s window shows:"));
  auto* entry = new QLineEdit(suggestion);
  auto* complaint = new QLabel;
  auto* buttons = new QDialogButtonBox;
  prompt->setBuddy(entry);
  entry->setPlaceholderText(QStringLiteral("192.168.1.5:4321"));
  entry->selectAll();
  complaint->setObjectName(QStringLiteral("complaint"));
  buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole)->setDefault(true);
  buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);

  auto* column = new QVBoxLayout(this);
  for (QWidget* widget : std::initializer_list<QWidget*>{prompt, entry, complaint, buttons}) {
    column->addWidget(widget);
  }

  connect(entry, &QLineEdit::textEdited, complaint, &QLabel::clear);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [this, entry, complaint] {
    const std::optional<net::Invitation> invitation =
        net::Invitation::parse(entry->text().toStdString());
    if (!invitation) {
      complaint->setText(
          tr("That is not an address. One looks like %1.").arg(entry->placeholderText()));
      return;
    }
    Q_EMIT chosen(*invitation, entry->text());
    accept();
  });
}

}  // namespace seabattle::gui
