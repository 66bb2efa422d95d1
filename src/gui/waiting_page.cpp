#include "gui/waiting_page.h"

#include <QClipboard>
#include <QGuiApplication>

#include "gui/wording.h"

namespace seabattle::gui {

WaitingPage::WaitingPage(QWidget* parent)
    : Paper(parent),
      headline_(put_label("waiting", {0.5, 1.5, 25, 2}, 0.9)),
      instruction_(put_label("instruction", {2, 4, 22, 1.6}, 0.55)),
      address_(put_label("address", {0.5, 6, 25, 2}, 0.95)),
      others_(put_label("other_addresses", {2, 10.5, 22, 2.3}, 0.46)),
      notice_(put_label("notice", {2, 13, 22, 1.6}, 0.5)) {
  address_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  others_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  set_tone(others_, "quiet");
  set_tone(notice_, "alarm");

  link_ = put(new QLineEdit, {2, 8.8, 15.5, 1.4});
  link_->setObjectName(QStringLiteral("link"));
  link_->setAccessibleName(tr("Invitation link"));
  link_->setReadOnly(true);
  link_->setAlignment(Qt::AlignCenter);
  copy_ = put(new QPushButton(tr("Copy link")), {18, 8.8, 6, 1.4});
  copy_->setAutoDefault(true);
  connect(copy_, &QPushButton::clicked, this,
          [this] { QGuiApplication::clipboard()->setText(link_->text()); });

  auto* cancel = put(new QPushButton(tr("Cancel")), {10, 15.3, 6, 1.4});
  cancel->setObjectName(QStringLiteral("cancel"));
  cancel->setAutoDefault(true);
  connect(cancel, &QPushButton::clicked, this, &WaitingPage::cancelled);
}

void WaitingPage::show_session(const Session& session, const QString& notice) {
  const std::vector<net::Invitation>& invitations = session.invitations();
  const bool hosting = !invitations.empty();
  QStringList others;
  for (std::size_t i = 1; i < invitations.size(); ++i) {
    others << QString::fromStdString(invitations[i].address.text());
  }
  headline_->setText(Wording::headline(session));
  instruction_->setText(hosting ? tr("The other player chooses “Connect to server” and enters this "
                                     "address, or the link below it.")
                                : QString());
  address_->setText(
      QString::fromStdString((hosting ? invitations[0].address : session.address()).text()));
  link_->setText(hosting ? QString::fromStdString(invitations[0].link()) : QString());
  link_->setVisible(hosting);
  copy_->setVisible(hosting);
  others_->setText(others.isEmpty() ? QString()
                                    : tr("From another network, try: %1").arg(others.join(u",  ")));
  notice_->setText(notice);
  if (hosting) copy_->setFocus();
}

}  // namespace seabattle::gui
