#include "gui/pages/review_page.h"

#include <QPainter>

#include "gui/play/speech.h"
#include "gui/system/keys.h"
#include "play/commentary.h"
#include "play/field_wording.h"
#include "play/wording.h"

namespace seabattle::gui {
namespace {

constexpr double appraisal_top(int index) { return 2 + (5.2 * index); }

}  // namespace

ReviewPage::ReviewPage(WindowModel& model)
    : Paper(true),
      model_(model),
      shot_(put(new Caption("shot"), {0.5, 0.05, 23, 2.1}, 0.8)),
      chart_(put(new ProgressChart, {0, 15.1, 23.3, 3.8}, 0.52)),
      halves_{put_half(0), put_half(1)},
      result_(put(new Caption("result"), {24.4, 0.1, 7.3, 1.8}, 0.8)),
      rules_(put(new Caption("review_rules", Caption::Tone::quiet), {24.6, 10.5, 7.1, 2}, 0.5)) {
  const auto add = [this](const char* name, const QString& text, const QRectF& squares, auto act) {
    InkButton* button = put(new InkButton(name, text), squares);
    button->take_double_clicks();
    connect(button, &InkButton::clicked, this, act);
    return button;
  };
  add("earlier", tr("Previous"), {24.4, 12.5, 3.65, 1.2},
      [this] { review().go_to(review().step() - 1); });
  add("later", tr("Next"), {28.05, 12.5, 3.65, 1.2},
      [this] { review().go_to(review().step() + 1); });
  costliest_ = add("costliest", tr("Next costly choice (C)"), {24.4, 13.7, 7.3, 1.2},
                   [this] { review().go_to_next_costliest(); });
  wasted_ = add("wasted", tr("Next wasted shot (W)"), {24.4, 14.9, 7.3, 1.2},
                [this] { review().go_to_next_wasted(); });
  as_bots_ = add("as_bots", {}, {24.4, 16.1, 7.3, 1.2},
                 [this] { review().count_as_bots(!review().counts_as_bots()); });
  add("close_review", tr("Back (Esc)"), {24.4, 17.3, 7.3, 1.2}, [this] { model_.back(); });
  chart_->setObjectName(QStringLiteral("chart"));
  setFocusProxy(chart_);

  connect(chart_, &ProgressChart::valueChanged, this, [this](int step) { review().go_to(step); });
}

void ReviewPage::refresh() {
  play::Review& shown = review();
  QString commentary = say(play::shot_commentary(shown), shown.labels());
  rules_->setText(say_unusual(shown.rules()));
  // The other player may still be in the room, and want a rematch.
  QString alarm = model_.session() != nullptr && !model_.open_list()
                      ? say(play::notice(*model_.session(), net::EventLoop::now()))
                      : QString();
  if (shown.fault())
    alarm = tr("This record fails its audit: %1.").arg(say(*shown.fault(), shown.labels()));
  result_->set_tone(alarm.isEmpty() ? Caption::Tone::ink : Caption::Tone::alarm);
  result_->setText(alarm.isEmpty() ? say(play::result(shown.record())) : alarm);
  for (const Side side : kSides) {
    const Half& half = halves_[side == shown.viewer() ? 0 : 1];
    const QString name = say(play::player_name(shown.record(), side));
    half.title->setText(name);
    half.name->setText(name);
    half.field->setAccessibleName(name);
    half.field->show_state(play::reviewed_field(shown, side));
    const QString note = say(play::field_note(half.field->state()));
    if (half.field->state().in_play && !note.isEmpty()) commentary += u' ' + note;
    half.appraisal->setText(say_each(play::appraisal(shown, side)).join(u'\n'));
  }
  shot_->announce(commentary);
  chart_->show_review(shown);
  wasted_->setEnabled(shown.has_wasted_shot());
  costliest_->setEnabled(!shown.costliest().empty());
  const int rows = shown.rules().height();
  as_bots_->setText(shown.counts_as_bots() ? tr("Rows 1–%1, as for people").arg(rows)
                                           : tr("Rows 0–%1, as for bots").arg(rows - 1));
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
  } else if (is_letter(*event, Qt::Key_C)) {
    review().go_to_next_costliest();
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
                      {24.6, top + 1.1, 7.2, 3.9}, 0.58)};
  half.field->setFocusPolicy(Qt::TabFocus);
  half.name->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  half.appraisal->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  return half;
}

}  // namespace seabattle::gui

#include "moc_review_page.cpp"
