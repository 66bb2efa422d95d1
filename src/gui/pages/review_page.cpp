#include "gui/pages/review_page.h"

#include <QPainter>
#include <algorithm>

#include "gui/play/commentary.h"
#include "gui/play/wording.h"
#include "gui/system/keys.h"

namespace seabattle::gui {
namespace {

constexpr double appraisal_top(int index) { return 2 + (5.3 * index); }

}  // namespace

ReviewPage::ReviewPage(WindowModel& model)
    : Paper(true),
      model_(model),
      shot_(put(new Caption("shot"), {0.5, 0.05, 23, 2.1}, 0.8)),
      chart_(put(new ProgressChart, {0, 15.1, 23.3, 3.8}, 0.52)),
      halves_{put_half(0), put_half(1)},
      result_(put(new Caption("result"), {24.4, 0.1, 7.3, 1.8}, 0.8)) {
  const auto add = [this](const char* name, const QString& text, const QRectF& squares, auto act) {
    InkButton* button = put(new InkButton(name, text), squares);
    button->take_double_clicks();
    connect(button, &InkButton::clicked, this, act);
    return button;
  };
  add("earlier", tr("Previous"), {24.4, 13.3, 3.65, 1.3},
      [this] { review().go_to(review().step() - 1); });
  add("later", tr("Next"), {28.05, 13.3, 3.65, 1.3},
      [this] { review().go_to(review().step() + 1); });
  wasted_ = add("wasted", tr("Next wasted shot (W)"), {24.4, 14.6, 7.3, 1.3},
                [this] { review().go_to_next_wasted(); });
  as_bots_ = add("as_bots", {}, {24.4, 15.9, 7.3, 1.3},
                 [this] { review().count_as_bots(!review().counts_as_bots()); });
  add("close_review", tr("Back (Esc)"), {24.4, 17.2, 7.3, 1.3}, [this] { model_.back(); });
  chart_->setObjectName(QStringLiteral("chart"));
  setFocusProxy(chart_);

  connect(chart_, &ProgressChart::valueChanged, this, [this](int step) { review().go_to(step); });
}

void ReviewPage::refresh() {
  Review& shown = review();
  shot_->announce(Commentary::shot(shown));
  // The other player may still be in the room, and want a rematch.
  QString alarm = model_.session() != nullptr && !model_.open_list()
                      ? Wording::notice(*model_.session())
                      : QString();
  if (shown.fault())
    alarm = tr("This record fails its audit: %1.")
                .arg(Notation(shown.counts_as_bots()).problem(*shown.fault()));
  result_->set_tone(alarm.isEmpty() ? Caption::Tone::ink : Caption::Tone::alarm);
  result_->setText(alarm.isEmpty() ? Commentary::result(shown.record()) : alarm);
  for (const Side side : kSides) {
    const Half& half = halves_[side == shown.viewer() ? 0 : 1];
    const QString name = Notation::player(shown.record(), side);
    half.title->setText(name);
    half.name->setText(name);
    half.field->setAccessibleName(name);
    half.field->show_state(reviewed_field(shown, side));
    half.appraisal->setText(Commentary::appraisal(shown, side).join(u'\n'));
  }
  chart_->show_review(shown);
  wasted_->setEnabled(std::ranges::any_of(shown.shots(), &ShotReview::wasted));
  as_bots_->setText(shown.counts_as_bots() ? tr("Rows 1–10, as for people")
                                           : tr("Rows 0–9, as for bots"));
}

void ReviewPage::paintEvent(QPaintEvent* event) {
  Paper::paintEvent(event);
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  // Each name is underlined as its line is drawn in the chart.
  for (int index = 0; index < std::ssize(halves_); ++index) {
    const double y = appraisal_top(index) + 1;
    painter.setPen(ProgressChart::pen_for(index == 0, *this, to_pixels().m11()));
    painter.drawLine(to_pixels().map(QLineF(24.6, y, 31.5, y)));
  }
}

void ReviewPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    model_.back();
  } else if (is_letter(*event, Qt::Key_W)) {
    review().go_to_next_wasted();
  } else {
    Paper::keyPressEvent(event);
  }
}

ReviewPage::Half ReviewPage::put_half(int index) {
  const double left = FieldView::kColumns * index;
  const double top = appraisal_top(index);
  const bool first = index == 0;
  const Half half{put(new Caption("title"), {left + 1, 2.2, 10, 0.95}, 0.72),
                  put(new FieldView(first ? "left_field" : "right_field"),
                      {left, 3, FieldView::kColumns, FieldView::kRows}),
                  put(new Caption("name"), {24.6, top, 7, 1}, 0.72),
                  put(new Caption(first ? "left_appraisal" : "right_appraisal"),
                      {24.6, top + 1.2, 7.2, 4}, 0.62)};
  half.field->setFocusPolicy(Qt::TabFocus);
  half.name->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  half.appraisal->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  return half;
}

}  // namespace seabattle::gui

#include "moc_review_page.cpp"
