#pragma once

#include <gtest/gtest.h>

#include <QApplication>
#include <QDialog>
#include <QMenuBar>
#include <QTest>

#include "gui/main_window.h"

namespace seabattle::test {

/// Runs the event loop until the condition holds, for up to half a minute.
template <class Condition>
bool soon(Condition condition) {
  return QTest::qWaitFor(condition, 30'000);
}

/// Works one real window by keys and mouse, and reads what it shows.
class Person {
 public:
  explicit Person(const char* name, std::uint16_t port = 0)
      : window({QString::fromUtf8(name), {"127.0.0.1", port}}) {
    window.show();
    EXPECT_TRUE(QTest::qWaitForWindowExposed(&window));
  }

  template <class Widget>
  Widget& find(const char* name) {
    return *window.findChild<Widget*>(QLatin1String(name));
  }

  /// Empty while the label is hidden.
  std::string reads(const char* label) {
    return find<QLabel>(label).isVisible() ? find<QLabel>(label).text().toStdString() : "";
  }

  ::testing::AssertionResult sees(const char* label, const std::string& text) {
    if (soon([&] { return reads(label).find(text) != std::string::npos; })) {
      return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << label << " reads \"" << reads(label) << '"';
  }

  const gui::FieldState& own() { return find<gui::FieldView>("own_field").state(); }
  const gui::FieldState& enemy() { return find<gui::FieldView>("enemy_field").state(); }

  /// Clicks an item of the Game menu.
  void choose(const char* item) {
    QMenuBar* bar = window.menuBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(bar->actions()[0]).center());
    QMenu* menu = QMenu::menuInAction(bar->actions()[0]);
    ASSERT_TRUE(menu->isVisible());
    for (QAction* action : menu->actions()) {
      if (action->text() != QString::fromUtf8(item)) continue;
      ASSERT_TRUE(action->isEnabled());
      QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
      return;
    }
    FAIL() << "the menu has no " << item;
  }

  /// To whichever widget has the window's focus.
  void press(Qt::Key key, int times = 1) {
    for (int i = 0; i < times; ++i) QTest::keyClick(window.focusWidget(), key);
  }

  void click(const char* field, Cell cell, Qt::MouseButton button = Qt::LeftButton) {
    auto& view = find<gui::FieldView>(field);
    QTest::mouseClick(window.windowHandle(), button, {}, view.mapTo(&window, view.centre_of(cell)));
  }

  /// Gives the address that the window shows.
  std::string create_server() {
    choose("Create server");
    EXPECT_TRUE(sees("waiting", "Waiting for the other player"));
    return reads("address");
  }

  void connect_to(const std::string& address) {
    choose("Connect to server");
    auto* entry = window.findChildren<QDialog*>().back()->findChild<QLineEdit*>();
    QTest::keyClicks(entry, QString::fromStdString(address));
    QTest::keyClick(entry, Qt::Key_Return);
  }

  void place_by_keys(const Fleet& fleet) {
    for (const Ship ship : fleet.ships()) {
      if (own().in_hand.value().direction() != ship.direction()) press(Qt::Key_Space);
      press(Qt::Key_Left, kBoardSize);
      press(Qt::Key_Up, kBoardSize);
      press(Qt::Key_Right, ship.origin().column());
      press(Qt::Key_Down, ship.origin().row());
      press(Qt::Key_Return);
    }
  }

  void place_by_mouse(const Fleet& fleet) {
    for (const Ship ship : fleet.ships()) {
      if (own().in_hand.value().direction() != ship.direction()) {
        click("own_field", ship.origin(), Qt::RightButton);
      }
      click("own_field", ship.origin());
    }
  }

  void place_at_random() {
    press(Qt::Key_R);
    press(Qt::Key_Return);
  }

  /// The colour on the screen near a corner of a cell of its own field.
  QColor colour_in(Cell cell) {
    auto& view = find<gui::FieldView>("own_field");
    const int off_centre = view.width() / gui::FieldView::kColumns / 3;
    return window.grab().toImage().pixelColor(
        view.mapTo(&window, view.centre_of(cell) + QPoint(off_centre, off_centre)) *
        window.devicePixelRatio());
  }

  gui::MainWindow window;
};

}  // namespace seabattle::test
