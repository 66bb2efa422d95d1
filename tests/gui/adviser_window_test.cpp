// The adviser for games that are played elsewhere.

#include <gmock/gmock.h>

#include <QClipboard>

#include "engine/solver/solver.h"
#include "gui/person.h"
#include "rules/general/classic.h"

namespace seabattle::test {
namespace {

using ::testing::StartsWith;

class Advising : public ::testing::Test {
 protected:
  Advising() { reopen(); }

  void reopen() {
    person.emplace("Ann", 0, scratch / "data");
    person->push("adviser");
  }

  gui::FieldView& view() { return person->find<gui::FieldView>("board"); }
  const play::FieldState& board() { return view().state(); }

  general::Cell advice() {
    EXPECT_TRUE(soon([&] { return !board().advised.empty(); })) << person->reads("advice");
    return board().advised.first();
  }

  void paste(const std::string& text) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    QTest::keyClick(person->window.focusWidget(), Qt::Key_V, Qt::ControlModifier);
  }

  static std::string clipboard() { return QGuiApplication::clipboard()->text().toStdString(); }

  Scratch scratch;
  std::optional<Person> person;
};

TEST_F(Advising, OneKeyOrButtonAnswersEachShotUntilTheFleetIsSunk) {
  CellSet fired;
  while (!fired.contains(sample_fleet().cells())) {
    const Cell shot = to_classic(advice());
    ASSERT_FALSE(fired.contains(shot));
    ASSERT_EQ(view().aim(), shot);
    const Answer answer = sample_fleet().answer(shot, fired);
    if (fired.size() % 2 == 0) {
      person->push(std::string(kAnswerNames[answer]).c_str());
    } else {
      const Qt::Key struck = answer == Answer::hit ? Qt::Key_H : Qt::Key_S;
      person->press(answer == Answer::miss ? Qt::Key_M : struck);
    }
    fired.insert(shot);
    ASSERT_EQ(board().shots.fired(), fired);
    if (fired.size() == 25) person->take_picture("adviser");
  }
  EXPECT_EQ(person->reads("advice"), "The whole fleet is sunk");
  EXPECT_EQ(board().shots.sunk(), sample_fleet().cells());
  EXPECT_FALSE(person->find<QWidget>("miss").isEnabled());
}

TEST_F(Advising, TheHeatIsExactAndIsReadOut) {
  person->click("board", cell("C 2"));
  const general::Cell shot = advice();
  general::Solver solver;
  const general::Counts counts = solver.counts(position("......................o")).value();
  for (const general::Cell cell : board().shots.open()) {
    EXPECT_NEAR(board().heat.value()[cell],
                static_cast<double>(counts.cells[cell]) / static_cast<double>(counts.fleets), 1e-4);
  }
  EXPECT_EQ(person->hears("board", cell("C 2")), "C3, miss");
  const std::string name = static_cast<char>('A' + shot.column()) + std::to_string(shot.row() + 1);
  const std::string chance = std::to_string(std::lround(100 * (*board().heat)[shot])) + '%';
  EXPECT_EQ(person->hears("board", shot), name + ", unknown, " + chance + ", best shot");
  EXPECT_EQ(person->reads("advice"), "Shoot at " + name + " (" + chance + ")");
}

TEST_F(Advising, TheCursorStaysOnACellWhoseMarkIsBeingChanged) {
  advice();
  person->aim_by_keys(cell("A 0"));
  for (const char* marks : {"o", "x", "#", "."}) {
    person->press(Qt::Key_Space);
    advice();
    EXPECT_EQ(board().shots, position(marks));
  }
  // An answer to the advised shot would move the cursor on.
  person->aim_by_keys(advice() == cell("A 0") ? cell("B 0") : cell("A 0"));
  person->press(Qt::Key_H);
  advice();
  person->press(Qt::Key_Delete);
  EXPECT_EQ(board().shots, general::Position());
}

TEST_F(Advising, QuickClicksAllCountAndUndoTakesEachBack) {
  QTest::mouseDClick(person->window.windowHandle(), Qt::LeftButton, {},
                     person->spot("board", cell("A 0")));
  EXPECT_EQ(board().shots, position("x"));
  person->click("board", cell("A 0"), Qt::RightButton);
  EXPECT_EQ(board().shots, general::Position());
  person->press(Qt::Key_Backspace);
  person->push("clear");
  EXPECT_EQ(board().shots, general::Position());
  person->double_click("undo_mark");
  EXPECT_EQ(board().shots, position("o"));
}

TEST_F(Advising, OnlyTheMarksThatConflictAreFramed) {
  paste("marks=" + position("x...o......x.......o").marks());
  ASSERT_TRUE(person->sees("advice", "No fleet fits these marks"));
  EXPECT_EQ(person->reads("advice_remark"),
            "Check the framed marks: the hits at A1 and B2 touch at a corner.");
  EXPECT_EQ(board().conflicts, cells({"A 0", "B 1"}));
  EXPECT_EQ(person->hears("board", cell("B 1")), "B2, hit, in conflict");
  person->take_picture("conflict");
  person->click("board", cell("B 1"), Qt::RightButton);
  advice();
  EXPECT_EQ(board().conflicts, general::CellSet());
}

TEST_F(Advising, APastedBoardBringsItsLabelsAndIsCopiedTheSame) {
  std::string text = "   Р Е С П У Б Л И К А\n 0 . . x . . . . . . o\n";
  for (int row = 1; row < kBoardSize; ++row) {
    text += ' ' + std::to_string(row) + " . . . . . . . . . .\n";
  }
  paste(text);
  EXPECT_EQ(board().shots, position("..x......o"));
  EXPECT_EQ(person->hears("board", cell("C 0")), "С0, hit");
  advice();

  paste("a shopping list");
  EXPECT_THAT(person->reads("advice_remark"), StartsWith("The board cannot be read: line 1"));
  person->push("copy_board");
  EXPECT_EQ(clipboard(), text);
  EXPECT_EQ(person->reads("copied"), "Copied");
}

TEST_F(Advising, TheBoardAndTheChosenLabelsOutliveTheWindow) {
  person->click("board", cell("G 9"));
  person->push("letters");
  person->push("numbers");
  reopen();
  EXPECT_EQ(board().shots.fired(), cells({"G 9"}));
  EXPECT_EQ(person->hears("board", cell("G 9")), "Є9, miss");
  EXPECT_EQ(person->find<QPushButton>("letters").text().toStdString(), "Letters: А–И");
  EXPECT_EQ(person->find<QPushButton>("numbers").text().toStdString(), "Numbers: 0–9");
}

TEST_F(Advising, LabelsThatWereNeverChosenFollowTheLanguage) {
  person->click("board", cell("J 9"));
  reopen();
  const general::Cell shot = advice();
  person->choose("Language", 1, "Русский");
  ASSERT_TRUE(person->sees("advice", "Стреляйте"));
  EXPECT_EQ(person->hears("board", cell("J 9")), "К-10, мимо");
  EXPECT_EQ(view().aim(), shot);
}

TEST_F(Advising, ASuggestedFleetIsLegalAndIsCopied) {
  const play::FieldState& field = person->find<gui::FieldView>("fleet").state();
  EXPECT_FALSE(person->find<QWidget>("copy_fleet").isEnabled());
  person->push("suggest");
  person->push("copy_fleet");
  const Result<general::Fleet> fleet = general::Fleet::from_ships({}, field.ships);
  ASSERT_TRUE(fleet);
  EXPECT_THAT(person->reads("ships"),
              ::testing::MatchesRegex("([A-J][0-9]+–[A-J][0-9]+,[ \n]){6}([A-J][0-9]+(, )?){4}"));
  person->push("paste");
  EXPECT_EQ(board().shots.sunk(), fleet->cells());
}

TEST_F(Advising, EscapeLeavesItWhileTheAdviceIsBeingWorkedOut) {
  person->click("board", cell("A 0"));
  EXPECT_EQ(person->reads("advice"), "Working it out…");
  person->press(Qt::Key_Escape);
  person->push("adviser");
  EXPECT_NE(advice(), cell("A 0"));
  EXPECT_EQ(board().shots, position("o"));
}

}  // namespace
}  // namespace seabattle::test
