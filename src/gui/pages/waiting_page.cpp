#include "gui/pages/waiting_page.h"

#include <QApplication>
#include <QClipboard>

#include "gui/play/speech.h"
#include "play/wording.h"

namespace seabattle::gui {

WaitingPage::WaitingPage(WindowModel& model)
    : Paper(false),
      model_(model),
      headline_(put(new Caption("waiting"), {1, 0.8, 30, 2}, 1.3)),
      server_(put(new Caption("server", Caption::Tone::quiet), {1, 8, 30, 1.8}, 1.25)),
      instruction_(put(new Caption("instruction"), {12, 3.9, 18, 1.9}, 0.72)),
      code_(put(new QrView, {2, 4, 9, 9})),
      link_(put(new InkEntry("link", tr("Invitation link")), {12, 6, 13.7, 1.3})),
      copy_(put(new InkButton("copy", tr("Copy")), {25.8, 5.9, 4.3, 1.5}, 0.72)),
      address_caption_(
          put(new Caption("address_caption", Caption::Tone::quiet), {12, 8, 18, 1.9}, 0.66)),
      address_(put(new Caption("address"), {12, 9.8, 18, 1.8}, 1.25)),
      addresses_(put(new QComboBox, {15, 11.8, 12, 1.15})),
      rules_(put(new Caption("waiting_rules", Caption::Tone::quiet), {1, 13.05, 30, 1}, 0.66)),
      knock_(put(new Caption("knock", Caption::Tone::alarm), {2, 14, 17.5, 1.6}, 0.9)),
      accept_(put(new InkButton("accept", tr("Let in")), {20, 14, 5, 1.6}, 0.75)),
      decline_(put(new InkButton("decline", tr("Turn away")), {25.1, 14, 5, 1.6}, 0.75)),
      notice_(put(new Caption("notice", Caption::Tone::alarm), {2, 2.7, 28, 1.1}, 0.66)),
      cancel_(put(new InkButton("cancel", tr("Cancel")), {13, 16.6, 6, 1.6}, 0.75)) {
  link_->setReadOnly(true);
  link_->setAlignment(Qt::AlignCenter);
  code_->setAccessibleName(tr("The link as a QR code"));
  addresses_->setAccessibleName(tr("This computer’s addresses"));
  instruction_->setText(
      tr("Send this link, or scan the code with a phone. It opens in any browser, "
         "and admits one guest."));
  address_caption_->setText(
      tr("Or the other player chooses “Connect to server”, types this "
         "address, and you let them in:"));
  knock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  setFocusProxy(cancel_);

  connect(copy_, &InkButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(link_->text());
    copy_->setText(tr("Copied"));
  });
  connect(addresses_, &QComboBox::activated, this, &WaitingPage::show_invitation);
  connect(accept_, &InkButton::clicked, this, [this] { model_.network_session()->admit(true); });
  connect(decline_, &InkButton::clicked, this, [this] { model_.network_session()->admit(false); });
  connect(cancel_, &InkButton::clicked, &model, &WindowModel::stop_game);
}

void WaitingPage::refresh() {
  const NetworkSession& session = *model_.network_session();
  headline_->announce(say(play::headline(session)));
  notice_->setText(session.countdown() ? say(play::notice(session, net::EventLoop::now()))
                                       : model_.notice());
  rules_->setText(say_unusual(session.rules()));

  const bool fresh = invitations_ != session.invitations();
  invitations_ = session.invitations();
  const bool inviting = !invitations_.empty();
  for (QWidget* part : std::initializer_list<QWidget*>{instruction_, code_, link_, copy_}) {
    part->setVisible(inviting);
  }
  address_caption_->setVisible(session.has_own_server());
  address_->setVisible(session.has_own_server());
  addresses_->setVisible(invitations_.size() > 1);
  server_->setText(inviting ? QString() : QString::fromStdString(session.server().authority()));
  if (inviting && fresh) {
    addresses_->clear();
    for (const net::Invitation& each : invitations_) {
      addresses_->addItem(QString::fromStdString(each.address.host));
    }
    show_invitation();
  }
  setFocusProxy(inviting ? copy_ : cancel_);
  if (fresh) setFocus();
  show_knock(session.player().knocks());
}

void WaitingPage::show_invitation() {
  const net::Invitation& chosen = invitations_.at(addresses_->currentIndex());
  address_->setText(QString::fromStdString(chosen.address.text()));
  link_->setText(QString::fromStdString(chosen.link()));
  link_->setCursorPosition(0);
  code_->show_link(link_->text());
  copy_->setText(tr("Copy"));
}

void WaitingPage::show_knock(const std::vector<net::Knock>& knocks) {
  const bool was_knocking = !knock_->text().isEmpty();
  const bool knocking = !knocks.empty();
  knock_->announce(knocking
                       ? tr("%1 asks to join.").arg(QString::fromStdString(knocks.front().name))
                       : QString());
  if (!knocking && (focusWidget() == accept_ || focusWidget() == decline_)) setFocus();
  accept_->setVisible(knocking);
  decline_->setVisible(knocking);
  // The focus stays put, or an Enter that was meant for Copy would let a stranger in.
  if (knocking && !was_knocking) QApplication::alert(window());
}

}  // namespace seabattle::gui

#include "moc_waiting_page.cpp"
