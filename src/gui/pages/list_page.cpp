#include "gui/pages/list_page.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace seabattle::gui {
namespace {

QTreeView* table_view(const char* name, const QString& title, TextTable& table) {
  auto* view = new QTreeView;
  view->setObjectName(QLatin1String(name));
  view->setAccessibleName(title);
  view->setModel(&table);
  view->setRootIsDecorated(false);
  view->setUniformRowHeights(true);
  view->setAlternatingRowColors(true);
  view->setAllColumnsShowFocus(true);
  view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return view;
}

}  // namespace

ListPage::ListPage(Desk& desk)
    : Paper(false),
      desk_(desk),
      title_(put(new Caption("list_title"), {1, 0.15, 30, 1.8}, 1.3)),
      remark_(put(new Caption("list_remark"), {1, 16.3, 19.5, 2.5}, 0.66)),
      rivalry_view_(table_view("rivalries", tr("Statistics by opponent"), rivalries_)),
      game_view_(table_view("games", tr("Games"), games_)) {
  auto* column = new QVBoxLayout(put(new QWidget, {1, 2, 30, 14}, 0.62));
  column->setContentsMargins({});
  column->addWidget(rivalry_view_, 2);
  column->addWidget(game_view_, 3);
  remark_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  review_ = put(new InkButton("review_chosen", tr("Review (Enter)")), {20.8, 16.8, 5.5, 1.5});
  auto* back = put(new InkButton("close_list", tr("Back (Esc)")), {26.4, 16.8, 4.7, 1.5});
  setFocusProxy(game_view_);

  connect(game_view_, &QTreeView::activated, this, &ListPage::review_chosen);
  connect(review_, &InkButton::clicked, this, &ListPage::review_chosen);
  connect(back, &InkButton::clicked, &desk, &Desk::back);
}

void ListPage::refresh() {
  const Desk::Shelf& shelf = *desk_.shelf();
  const bool is_history = shelf.file.isEmpty();
  const bool has_games = shelf.list && !shelf.list->games.empty();
  const bool troubled = shelf.list && !shelf.list->problems.isEmpty();
  title_->setText(is_history ? tr("History and statistics") : QFileInfo(shelf.file).fileName());
  rivalry_view_->setVisible(is_history);
  review_->setEnabled(has_games);
  remark_->set_tone(troubled ? Caption::Tone::alarm : Caption::Tone::quiet);
  if (troubled) {
    remark_->announce(shelf.list->problems.join(u'\n'));
  } else if (has_games) {
    remark_->announce(tr("%Ln game(s)", nullptr, static_cast<int>(shelf.list->games.size())));
  } else {
    remark_->announce(shelf.list ? tr("There are no games here yet.") : tr("Reading…"));
  }

  if (std::exchange(shown_, shelf.list) == shelf.list) return;
  rivalries_.show(Tables::rivalries(shown_));
  games_.show(Tables::games(shown_, is_history));
  game_view_->setCurrentIndex(games_.index(0, 0));
  size_columns();
}

void ListPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    desk_.back();
  } else {
    Paper::keyPressEvent(event);
  }
}

void ListPage::resizeEvent(QResizeEvent* event) {
  Paper::resizeEvent(event);
  size_columns();
}

void ListPage::size_columns() {
  const auto size = [this](QTreeView* view, std::initializer_list<double> squares) {
    int column = 0;
    for (const double width : squares)
      view->setColumnWidth(column++, qRound(width * to_pixels().m11()));
  };
  size(rivalry_view_, {7.5, 2.5, 4, 3.5, 6});
  size(game_view_, {5.4, 5.6, 5.6, 10});
}

void ListPage::review_chosen() {
  const QModelIndex chosen = game_view_->currentIndex();
  if (!chosen.isValid()) return;
  desk_.review(Tables::game_in_row(*shown_, chosen.row(), desk_.shelf()->file.isEmpty()));
}

}  // namespace seabattle::gui
