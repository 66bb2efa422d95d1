// The marks of "Й" and "Ї" are the highest ink of the handwriting, and the first to be clipped.

#include <QPlainTextEdit>
#include <QTreeView>

#include "gui/person.h"

namespace seabattle::test {
namespace {

/// From the highest pixel of ink to the lowest.
int ink_height(const QImage& image) {
  const int paper = qGray(gui::Theme::light().paper.rgb());
  std::vector<int> rows;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (paper - qGray(image.pixel(x, y)) > 80) rows.push_back(y);
    }
  }
  return rows.empty() ? 0 : rows.back() - rows.front() + 1;
}

class TallCapitals : public ::testing::TestWithParam<QSize> {
 protected:
  /// `box` is the part of the widget that holds nothing but the name.
  void expect_whole(QWidget& widget, const QRect& box) {
    QCoreApplication::processEvents();
    QImage free(200, 200, QImage::Format_RGB32);
    free.fill(gui::Theme::light().paper);
    QPainter painter(&free);
    painter.setPen(gui::Theme::light().ink);
    painter.setFont(widget.font());
    painter.drawText(10, 100, name);
    const QRect in_window = box.translated(widget.mapTo(&person.window, QPoint()));
    EXPECT_GE(ink_height(person.window.grab(in_window).toImage()), ink_height(free))
        << widget.objectName().toStdString();
  }

  const QString name = QStringLiteral("ЙЇ");
  Person person{"ЙЇ"};
};

TEST_P(TallCapitals, KeepTheirMarksWhereverANameIsShown) {
  person.window.resize(GetParam());
  QCoreApplication::processEvents();
  // Both letters must be in the box: which is the taller depends on the font's renderer.
  const auto first_letters = [this](const QWidget& widget, int height) {
    constexpr int kLeftMargin = 6;
    return QRect(0, 0, kLeftMargin + widget.fontMetrics().horizontalAdvance(name), height);
  };
  auto& entry = person.find<QWidget>("name");
  expect_whole(entry, first_letters(entry, entry.height() * 4 / 5));

  person.share_with("ЙЇ");
  for (int player = 0; player < 2; ++player) {
    person.place_by_keys(sample_fleet());
    person.press(Qt::Key_Return);
  }
  person.click("enemy_field", cell("A 0"));
  auto& title = person.find<QWidget>("own_title");
  expect_whole(title, title.rect().adjusted(0, 0, 0, -title.height() / 8));
  auto& journal = person.find<QWidget>("journal");
  expect_whole(journal, first_letters(journal, 2 * journal.font().pixelSize()));

  person.choose("Stop game");
  person.choose("History and statistics");
  ASSERT_TRUE(person.sees("list_remark", "1 game"));
  auto& games = person.find<QTreeView>("games");
  games.setCurrentIndex({});
  games.clearSelection();
  expect_whole(*games.viewport(), games.visualRect(games.model()->index(0, 1)));
}

INSTANTIATE_TEST_SUITE_P(SmallAndLarge, TallCapitals,
                         ::testing::Values(QSize(800, 500), QSize(1700, 1000)));

}  // namespace
}  // namespace seabattle::test
