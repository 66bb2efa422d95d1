#include "gui/pages/offer_page.h"

#include <QKeyEvent>

#include "gui/play/speech.h"
#include "play/rule_wording.h"
#include "play/turned_away.h"

namespace seabattle::gui {

OfferPage::OfferPage(WindowModel& model)
    : Paper(false),
      model_(model),
      headline_(put(new Caption("offer"), {1, 0.8, 30, 2}, 1.3)),
      title_(put(new Caption("offer_title"), {1, 3.6, 30, 2.2}, 1.6)),
      rules_(put(new Caption("offer_rules"), {3, 6.2, 26, 8.6}, 0.85)),
      join_(put(new InkButton("join", tr("Join the game")), {7.5, 15.6, 8, 1.8}, 0.85)) {
  auto* decline = put(new InkButton("walk_away", tr("No, thanks")), {16.5, 15.6, 8, 1.8}, 0.85);
  setFocusProxy(join_);

  connect(join_, &InkButton::clicked, &model, &WindowModel::accept_offer);
  connect(decline, &InkButton::clicked, &model, &WindowModel::back);
}

void OfferPage::refresh() {
  const net::OpenInvitation offer = model_.offer().value();
  QStringList lines = say_each(play::rules_sentences(offer.rules));
  if (offer.clock) lines << say(phrase("Each turn may take %n second(s).", offer.clock->count()));
  headline_->setText(say(play::offer_headline(offer)));
  title_->setText(say(play::rules_title(offer.rules)));
  rules_->setText(lines.join(u'\n'));
  join_->setAccessibleDescription(headline_->text() + u'\n' + rules_->text());
}

void OfferPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    model_.back();
  } else {
    Paper::keyPressEvent(event);
  }
}

}  // namespace seabattle::gui

#include "moc_offer_page.cpp"
