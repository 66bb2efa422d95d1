#include "gui/menus.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMessageBox>

#include "gui/pages/club_dialog.h"
#include "gui/pages/club_links.h"
#include "gui/pages/confirmation.h"
#include "gui/pages/help_dialog.h"
#include "gui/pages/identity_dialog.h"
#include "gui/pages/names_dialog.h"
#include "gui/pages/rules_dialog.h"
#include "gui/play/speech.h"
#include "gui/system/keys.h"
#include "play/club_wording.h"

namespace seabattle::gui {
namespace {

/// A menu is a window of its own, and would otherwise keep the system's colours.
QMenu* themed(QMenu* menu) {
  menu->setAttribute(Qt::WA_WindowPropagation);
  return menu;
}

template <class Act>
QAction* add_item(QMenu* menu, const QString& text, const QKeySequence& keys, const Act& act) {
  QAction* action = menu->addAction(text);
  action->setShortcut(keys);
  QObject::connect(action, &QAction::triggered, menu, act);
  return action;
}

}  // namespace

Menus::Menus(WindowModel& model) : model_(model) {
  add_game_menu();
  add_settings_menu();
  add_help_menu();
}

bool Menus::take_in_other_layout(const QKeyEvent& event) {
  const QKeySequence keys(in_other_layout(event.keyCombination()));
  for (QAction* action : findChildren<QAction*>()) {
    if (!action->isEnabled()) continue;
    if (action->shortcut() == keys) {
      action->trigger();
      return true;
    }
    // KDE gives plain items mnemonics too.
    QMenu* menu = QMenu::menuInAction(action);
    if (menu != nullptr && QKeySequence::mnemonic(action->text()) == keys) {
      setActiveAction(action);
      menu->setActiveAction(menu->actions().front());
      return true;
    }
  }
  return false;
}

void Menus::refresh() {
  // A rematch may begin behind a dialog, which would keep the keys from it.
  if (model_.is_engaged() && question_ && question_->isVisible()) question_->reject();
  if (leaving_question_ && !model_.is_rating_at_stake()) leaving_question_->reject();
  for (QAction* action : when_free_) action->setEnabled(!model_.is_engaged());
  for (QAction* action : when_offline_) {
    action->setEnabled(!model_.is_engaged() && !model_.is_seeking());
  }
  leaderboard_->setEnabled(model_.club().address().has_value());
  const bool shows_session = model_.screen() == WindowModel::Screen::game ||
                             model_.screen() == WindowModel::Screen::waiting;
  stop_->setEnabled(shows_session && !model_.session()->player().over() &&
                    !model_.session()->next_player());
}

void Menus::play_someone() {
  if (model_.club().needs_no_questions()) {
    model_.seek_opponent();
  } else {
    ask_for_club();
  }
}

void Menus::ask_to_leave(const std::function<void()>& leave) {
  if (leaving_question_) leaving_question_->reject();
  leaving_question_ = confirmation(
      window(), tr("Stop game"), say(play::leaving_warning(*model_.session())), tr("Leave"), leave);
  leaving_question_->open();
}

void Menus::stop_game() {
  if (model_.is_rating_at_stake()) {
    ask_to_leave([this] { model_.stop_game(); });
  } else {
    model_.stop_game();
  }
}

void Menus::ask_for_club() {
  auto* dialog = new ClubDialog(model_, window());
  connect(dialog, &ClubDialog::identity_pasted, this, &Menus::ask_for_identity);
  ask(dialog);
}

void Menus::ask_for_identity(const QString& link) {
  auto* dialog = new IdentityDialog(model_, window());
  ask(dialog);
  if (!link.isEmpty()) dialog->take_link(link);
}

void Menus::ask_for_server(ConnectDialog::Purpose purpose) {
  auto* dialog = new ConnectDialog(model_, purpose, window());
  connect(dialog, &ConnectDialog::identity_pasted, this, &Menus::ask_for_identity);
  ask(dialog);
}

void Menus::ask_for_names() { ask(new NamesDialog(model_, window())); }

void Menus::ask_for_rules() { ask(new RulesDialog(model_, window())); }

void Menus::ask(QDialog* dialog) {
  question_ = dialog;
  dialog->open();
}

void Menus::add_game_menu() {
  using Purpose = ConnectDialog::Purpose;
  QMenu* menu = themed(addMenu(tr("&Game")));
  when_offline_ = {
      add_item(menu, tr("Play someone"), Qt::CTRL | Qt::Key_G, [this] { play_someone(); }),
      add_item(menu, tr("Create server"), Qt::CTRL | Qt::Key_N, [this] { model_.create_server(); }),
      add_item(menu, tr("Connect to server"), Qt::CTRL | Qt::Key_J,
               [this] { ask_for_server(Purpose::join); }),
      add_item(menu, tr("Open a room on a standing server"), {},
               [this] { ask_for_server(Purpose::open_room); })};
  when_free_ = {
      add_item(menu, tr("Play the computer"), Qt::CTRL | Qt::Key_P,
               [this] { model_.play_computer(); }),
      add_item(menu, tr("Two on one device"), Qt::CTRL | Qt::Key_T, [this] { ask_for_names(); }),
      add_item(menu, tr("Choose the rules"), Qt::CTRL | Qt::Key_R, [this] { ask_for_rules(); })};
  stop_ = add_item(menu, tr("Stop game"), {}, [this] { stop_game(); });
  menu->addSeparator();
  add_club_items(menu);
  menu->addSeparator();
  when_free_.push_back(add_item(menu, tr("History and statistics"), Qt::CTRL | Qt::Key_H,
                                [this] { model_.show_history(); }));
  when_free_.push_back(
      add_item(menu, tr("Open a record"), Qt::CTRL | Qt::Key_O, [this] { ask_for_record(); }));
  when_free_.push_back(
      add_item(menu, tr("Adviser"), Qt::CTRL | Qt::Key_D, [this] { model_.open_adviser(); }));
  menu->addSeparator();
  add_item(menu, tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { window()->close(); });
}

void Menus::add_club_items(QMenu* menu) {
  when_offline_.push_back(add_item(menu, tr("Choose the club"), {}, [this] { ask_for_club(); }));
  when_offline_.push_back(add_item(menu, tr("Identity"), {}, [this] { ask_for_identity(); }));
  leaderboard_ = add_item(menu, tr("Leaderboard"), {}, [this] {
    browse(model_, model_.club().address().value(), QStringLiteral("leaderboard"));
  });
}

void Menus::add_settings_menu() {
  Settings& settings = model_.settings();
  QMenu* menu = themed(addMenu(tr("&Settings")));
  QAction* sound = add_item(menu, tr("Sound"), Qt::CTRL | Qt::Key_M,
                            [&settings](bool on) { settings.set_muted(!on); });
  sound->setCheckable(true);
  sound->setChecked(!settings.muted());

  std::vector<std::pair<QString, Level>> levels;
  levels.reserve(kLevels.size());
  for (const Level level : kLevels) {
    levels.emplace_back(say(play::level_name(level)), level);
  }
  add_choice(menu, tr("Computer’s level"), levels, &Settings::level, [this](Level level) {
    model_.settings().set_level(level);
    Q_EMIT model_.changed();
  });

  std::vector<std::pair<QString, int>> clocks{{tr("No limit"), 0}};
  for (const int seconds : {15, 30, 60, 120})
    clocks.emplace_back(tr("%n second(s)", nullptr, seconds), seconds);
  add_choice(menu, tr("Time for a shot in a network game"), clocks, &Settings::clock,
             [&settings](int seconds) { settings.set_clock(seconds); });

  add_choice<QString>(menu, tr("Theme"),
                      {{tr("As the system"), {}},
                       {tr("Light"), QStringLiteral("light")},
                       {tr("Dark"), QStringLiteral("dark")}},
                      &Settings::theme, [this](const QString& theme) {
                        model_.settings().set_theme(theme);
                        Q_EMIT theme_chosen();
                      });
  // Each language goes by its own name, for one who cannot read the present one.
  add_choice<QString>(menu, tr("Language"),
                      {{tr("As the system"), {}},
                       {QStringLiteral("English"), QStringLiteral("en")},
                       {QStringLiteral("Українська"), QStringLiteral("uk")},
                       {QStringLiteral("Русский"), QStringLiteral("ru")}},
                      &Settings::language, [this](const QString& language) {
                        model_.settings().set_language(language);
                        Q_EMIT language_chosen();
                      });

  // New items go last, so that the keys which led to the others still do.
  menu->addSeparator();
  QAction* learning = add_item(menu, tr("The expert learns from my games"), {},
                               [this](bool on) { model_.let_expert_learn(on); });
  learning->setCheckable(true);
  learning->setChecked(settings.learning().is_on);
  when_free_.push_back(
      add_item(menu, tr("Make the expert forget my games"), {}, [this] { ask_to_forget(); }));
}

void Menus::add_help_menu() {
  QMenu* menu = themed(addMenu(tr("&Help")));
  add_item(menu, tr("Rules and keys"), Qt::Key_F1,
           [this] { (new HelpDialog(model_.rules_in_force(), window()))->show(); });
  add_item(menu, tr("About"), {}, [this] {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About"),
                                tr("Sea Battle %1\n\nThe handwriting is Neucha by Jovanny Lemonad, "
                                   "under the SIL Open Font License.")
                                    .arg(QCoreApplication::applicationVersion()),
                                QMessageBox::Ok, window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setAttribute(Qt::WA_WindowPropagation);
    box->open();
  });
}

void Menus::ask_for_record() {
  auto* dialog = new QFileDialog(window(), tr("Open a record"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAttribute(Qt::WA_WindowPropagation);
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->setNameFilters({tr("Records (*.jsonl)"), tr("All files (*)")});
  connect(dialog, &QFileDialog::fileSelected, &model_, &WindowModel::open_file);
  ask(dialog);
}

void Menus::ask_to_forget() {
  ask(confirmation(
      window(), tr("Make the expert forget my games"),
      tr("Make the expert forget all games so far, under every name? They stay in the history."),
      tr("Forget"), [this] { model_.make_expert_forget(); }));
}

template <class Value, class Get, class Set>
void Menus::add_choice(QMenu* parent, const QString& title,
                       const std::vector<std::pair<QString, Value>>& choices, Get get, Set set) {
  QMenu* menu = themed(parent->addMenu(title));
  auto* group = new QActionGroup(menu);
  for (const auto& choice : choices) {
    const Value& value = choice.second;
    QAction* action =
        group->addAction(add_item(menu, choice.first, {}, [set, value] { set(value); }));
    action->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, action, [this, action, get, value] {
      action->setChecked(std::invoke(get, model_.settings()) == value);
    });
  }
}

}  // namespace seabattle::gui

#include "moc_menus.cpp"
