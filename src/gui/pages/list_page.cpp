#include "gui/pages/list_page.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>
#include <algorithm>

#include "gui/play/speech.h"
#include "play/history.h"
#include "play/rule_wording.h"

namespace seabattle::gui {
namespace {

QTreeView* table_view(const char* name, const QString& title, TextTable& table) {
  auto* view = new QTreeView;
  view->setObjectName(QLatin1String(name));
  view->setAccessibleName(title);
  view->setModel(&table);
  view->setTextElideMode(Qt::ElideMiddle);  // A result ends with its mark of the hint.
  view->setRootIsDecorated(false);
  view->setUniformRowHeights(true);
  view->setAlternatingRowColors(true);
  view->setAllColumnsShowFocus(true);
  view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return view;
}

}  // namespace

ListPage::ListPage(WindowModel& model)
    : Paper(false),
      model_(model),
      title_(put(new Caption("list_title"), {1, 0.15, 30, 1.8}, 1.3)),
      remark_(put(new Caption("list_remark"), {1, 17, 19.5, 2}, 0.66)),
      rules_(new QComboBox),
      rivalry_view_(table_view("opponent_stats", tr("Statistics by opponent"), rivalries_)),
      game_view_(table_view("games", tr("Games"), games_)),
      chart_(new SkillChart) {
  chart_->setObjectName(QStringLiteral("skill"));
  rules_->setObjectName(QStringLiteral("statistics_rules"));
  rules_->setAccessibleName(tr("The rules that the statistics are of"));
  rules_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* column = new QVBoxLayout(put(new QWidget, {1, 2, 30, 15}, 0.62));
  column->setContentsMargins({});
  column->addWidget(rules_);
  column->addWidget(rivalry_view_, 4);
  column->addWidget(chart_, 4);
  column->addWidget(game_view_, 6);
  remark_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  review_ = put(new InkButton("review_chosen", tr("Review (Enter)")), {20.8, 17.25, 5.5, 1.5});
  auto* back = put(new InkButton("close_list", tr("Back (Esc)")), {26.4, 17.25, 4.7, 1.5});
  setFocusProxy(game_view_);

  connect(rules_, &QComboBox::activated, this, [this](int index) {
    model_.show_statistics_of(rule_sets_.at(index));
    rivalries_.show(Tables::opponent_stats(shown_, rule_sets_.at(index)));
  });
  connect(game_view_, &QTreeView::activated, this, &ListPage::review_chosen);
  connect(review_, &InkButton::clicked, this, &ListPage::review_chosen);
  connect(back, &InkButton::clicked, &model, &WindowModel::back);
}

void ListPage::refresh() {
  const WindowModel::OpenList& open_list = *model_.open_list();
  const bool is_history = open_list.file.isEmpty();
  const bool has_games = open_list.list && !open_list.list->games.empty();
  const bool troubled = open_list.list && !open_list.list->problems.isEmpty();
  title_->setText(is_history ? tr("History and statistics") : QFileInfo(open_list.file).fileName());
  rivalry_view_->setVisible(is_history);
  chart_->setVisible(open_list.trend && !open_list.trend->points().empty());
  if (open_list.trend) chart_->show_trend(*open_list.trend);
  review_->setEnabled(has_games);
  remark_->set_tone(troubled ? Caption::Tone::alarm : Caption::Tone::quiet);
  if (troubled) {
    remark_->announce(open_list.list->problems.join(u'\n'));
  } else if (has_games) {
    remark_->announce(tr("%Ln game(s)", nullptr, static_cast<int>(open_list.list->games.size())));
  } else {
    remark_->announce(open_list.list ? tr("There are no games here yet.") : tr("Reading…"));
  }

  if (!open_list.list) rules_->hide();
  if (shown_ == open_list.list) return;
  shown_ = open_list.list;
  list_rule_sets();
  rivalries_.show(Tables::opponent_stats(shown_, open_list.rules));
  games_.show(Tables::games(shown_, is_history));
  game_view_->setCurrentIndex(games_.index(0, 0));
  size_columns();
}

void ListPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    model_.back();
  } else {
    Paper::keyPressEvent(event);
  }
}

void ListPage::resizeEvent(QResizeEvent* event) {
  Paper::resizeEvent(event);
  size_columns();
}

void ListPage::list_rule_sets() {
  const WindowModel::OpenList& open_list = *model_.open_list();
  rule_sets_.clear();
  if (shown_ && open_list.file.isEmpty()) rule_sets_ = play::rule_sets_played(shown_->games);
  rules_->clear();
  for (const RuleSet& rules : rule_sets_) {
    rules_->addItem(say(play::rules_summary(rules)));
    if (rules == open_list.rules) rules_->setCurrentIndex(rules_->count() - 1);
  }
  rules_->setVisible(!std::ranges::all_of(rule_sets_, &RuleSet::is_classic));
}

void ListPage::size_columns() {
  const auto size = [this](QTreeView* view, std::initializer_list<double> squares) {
    int column = 0;
    for (const double width : squares)
      view->setColumnWidth(column++, qRound(width * to_pixels().m11()));
  };
  size(rivalry_view_, {7.5, 2.5, 4, 3.5, 6, 2});
  if (shown_ && play::has_other_rules(shown_->games)) {
    size(game_view_, {4.7, 4.2, 5.2, 9.1, 2.8, 2});
  } else {
    size(game_view_, {4.7, 4.4, 6.1, 11.2, 2});
  }
}

void ListPage::review_chosen() {
  const QModelIndex chosen = game_view_->currentIndex();
  if (!chosen.isValid()) return;
  model_.review(Tables::game_in_row(*shown_, chosen.row(), model_.open_list()->file.isEmpty()));
}

}  // namespace seabattle::gui

#include "moc_list_page.cpp"
