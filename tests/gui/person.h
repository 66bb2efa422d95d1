#pragma once

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QTest>
#include <map>

#include "gui/main_window.h"
#include "gui/options_for.h"
#include "gui/paper/field_view.h"
#include "gui/paper/ink_button.h"
#include "gui/paper/theme.h"

namespace seabattle::test {

/// Works one real window by keys and mouse, and reads what it shows.
class Person {
 public:
  explicit Person(const char* name, std::uint16_t port = 0, const std::string& folder = "")
      : window(options(folder.empty() ? scratch / "data" : folder, name, port)) {
    show();
  }

  explicit Person(const gui::WindowOptions& chosen) : window(chosen) { show(); }

  template <class Widget>
  Widget& find(const char* name) {
    auto* widget = window.findChild<Widget*>(QLatin1String(name));
    if (widget == nullptr) throw std::runtime_error(std::string("the window has no ") + name);
    return *widget;
  }

  bool shows(const char* name) const {
    const auto* widget = window.findChild<QWidget*>(QLatin1String(name));
    return widget != nullptr && widget->isVisible();
  }

  /// Empty while the label is hidden.
  std::string reads(const char* label) {
    return shows(label) ? find<QLabel>(label).text().toStdString() : "";
  }

  ::testing::AssertionResult sees(const char* label, const std::string& text) {
    if (soon([&] { return reads(label).find(text) != std::string::npos; })) {
      return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << label << " reads \"" << reads(label) << '"';
  }

  const play::FieldState& own() { return find<gui::FieldView>("own_field").state(); }
  const play::FieldState& enemy() { return find<gui::FieldView>("enemy_field").state(); }

  /// What a screen reader calls that cell.
  std::string hears(const char* field, general::Cell cell) {
    auto& view = find<gui::FieldView>(field);
    const auto* access = QAccessible::queryAccessibleInterface(&view);
    return access->child(view.state().rules().number_of(cell))
        ->text(QAccessible::Name)
        .toStdString();
  }

  /// Clicks its way through a menu, and then through its submenu if more is named.
  void choose(const char* item, int menu_index = 0, const char* subitem = nullptr) {
    QMenuBar* bar = window.menuBar();
    QAction* title = bar->actions()[menu_index];
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
    QMenu* submenu = click_item(QMenu::menuInAction(title), item);
    if (subitem != nullptr) click_item(submenu, subitem);
  }

  /// To whichever widget has the window's focus.
  void press(Qt::Key key, int times = 1) const {
    for (int i = 0; i < times; ++i) QTest::keyClick(window.focusWidget(), key);
  }

  void push(const char* button) {
    ASSERT_TRUE(soon([&] { return shows(button) && find<QWidget>(button).isEnabled(); })) << button;
    QCoreApplication::processEvents();  // It may not have been laid out yet.
    auto& widget = find<QWidget>(button);
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(&window, QPoint(10, widget.height() / 2)));
  }

  /// The second click lands on whatever the first has put there.
  void double_click(const char* name) {
    QCoreApplication::processEvents();
    auto& widget = find<QWidget>(name);
    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {},
                       widget.mapTo(&window, widget.rect().center()));
  }

  QPoint spot(const char* field, general::Cell cell) {
    auto& view = find<gui::FieldView>(field);
    return view.mapTo(&window, view.box_of(cell).center());
  }

  void click(const char* field, general::Cell cell, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseClick(window.windowHandle(), button, {}, spot(field, cell));
  }

  void drag(general::Cell from, general::Cell to) {
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, spot("own_field", from));
    QTest::mouseMove(window.windowHandle(), spot("own_field", to));
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, spot("own_field", to));
  }

  /// Gives the link that the window shows.
  std::string create_server() {
    choose("Create server");
    EXPECT_TRUE(sees("waiting", "Waiting for the other player"));
    return find<QLineEdit>("link").text().toStdString();
  }

  void connect_to(const std::string& address) {
    choose("Connect to server");
    answer_dialog(address);
  }

  QDialog* dialog() const { return window.findChildren<QDialog*>().back(); }

  void answer_dialog(const std::string& address) const {
    auto* entry = dialog()->findChild<QComboBox*>();
    QTest::keyClicks(entry, QString::fromStdString(address));
    QTest::keyClick(entry, Qt::Key_Return);
  }

  /// Starts a game for two on this device, with a friend of that name.
  void share_with(const char* name) {
    push("share");
    dialog()->findChildren<QLineEdit*>().back()->setText(QString::fromUtf8(name));
    QTest::keyClick(dialog(), Qt::Key_Return);
  }

  void place_by_keys(const general::Fleet& fleet) {
    for (const general::Ship ship : fleet.ships()) {
      if (own().in_hand.value().direction() != ship.direction()) press(Qt::Key_Space);
      press(Qt::Key_Left, general::kLargestSide);
      press(Qt::Key_Up, general::kLargestSide);
      press(Qt::Key_Right, ship.origin().column());
      press(Qt::Key_Down, ship.origin().row());
      press(Qt::Key_Return);
    }
  }

  void place_by_mouse(const general::Fleet& fleet) {
    for (const general::Ship ship : fleet.ships()) {
      if (own().in_hand.value().direction() != ship.direction()) {
        click("own_field", ship.origin(), Qt::RightButton);
      }
      click("own_field", ship.origin());
    }
    push("battle");
  }

  void place_at_random() const {
    press(Qt::Key_R);
    press(Qt::Key_Return);
  }

  void aim_by_keys(general::Cell cell) const {
    press(Qt::Key_Left, general::kLargestSide);
    press(Qt::Key_Up, general::kLargestSide);
    press(Qt::Key_Right, cell.column());
    press(Qt::Key_Down, cell.row());
  }

  /// The commonest colour on the screen in a cell of its own field.
  QColor colour_in(general::Cell cell) {
    auto& view = find<gui::FieldView>("own_field");
    const QImage image =
        window.grab(view.box_of(cell).translated(view.mapTo(&window, QPoint()))).toImage();
    std::map<QRgb, int> counts;
    for (int i = 0; i < image.width() * image.height(); ++i)
      ++counts[image.pixel(i % image.width(), i / image.width())];
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })
        ->first;
  }

  /// With SEABATTLE_PICTURES set to a folder, saves the window there in both themes.
  void take_picture(const char* name) {
    const QString folder = qEnvironmentVariable("SEABATTLE_PICTURES");
    if (folder.isEmpty()) return;
    QTest::qWait(700);
    for (const auto& [theme, suffix] :
         {std::pair(gui::Theme::dark(), "dark"), std::pair(gui::Theme::light(), "light")}) {
      window.setPalette(theme.palette());
      QWidget* top =
          QApplication::activeModalWidget() != nullptr ? dialog() : static_cast<QWidget*>(&window);
      top->grab().save(
          QStringLiteral("%1/%2-%3.png").arg(folder, QLatin1String(name), QLatin1String(suffix)));
    }
  }

  Scratch scratch;
  gui::MainWindow window;

 private:
  void show() {
    window.show();
    EXPECT_TRUE(QTest::qWaitForWindowExposed(&window));
  }

  static gui::WindowOptions options(const std::string& folder, const char* name,
                                    std::uint16_t port) {
    gui::WindowOptions options = options_for(folder, name);
    options.listen.port = port;
    return options;
  }

  static QMenu* click_item(QMenu* menu, const char* item) {
    EXPECT_TRUE(soon([&] { return menu->isVisible(); }));
    for (QAction* action : menu->actions()) {
      if (action->text() != QString::fromUtf8(item)) continue;
      EXPECT_TRUE(action->isEnabled()) << item;
      QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
      return QMenu::menuInAction(action);
    }
    throw std::runtime_error(std::string("the menu has no ") + item);
  }
};

}  // namespace seabattle::test
