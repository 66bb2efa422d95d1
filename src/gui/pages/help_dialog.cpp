#include "gui/pages/help_dialog.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "gui/pages/rules_dialog.h"
#include "gui/play/speech.h"
#include "play/rule_wording.h"

namespace seabattle::gui {
namespace {

QString tagged(const char* tag, const QString& text) {
  return QStringLiteral("<%1>%2</%1>").arg(QLatin1String(tag), text.toHtmlEscaped());
}

QString key_row(const QString& keys, const QString& meaning) {
  return QStringLiteral("<tr><td>%1&emsp;</td>%2</tr>")
      .arg(tagged("b", keys), tagged("td", meaning));
}

}  // namespace

HelpDialog::HelpDialog(const RuleSet& rules, QWidget* parent) : QDialog(parent) {
  setWindowTitle(tr("Rules and keys"));
  setAttribute(Qt::WA_DeleteOnClose);
  setAttribute(Qt::WA_WindowPropagation);
  resize(660, 460);
  auto* text = new QTextBrowser;
  text->setAccessibleName(windowTitle());
  text->document()->setDocumentMargin(14);
  text->setHtml((rules.is_classic() ? classic_rules() : other_rules(rules)) + marks(rules) +
                keys(rules));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* column = new QVBoxLayout(this);
  column->addWidget(text);
  column->addWidget(buttons);
}

QString HelpDialog::classic_rules() {
  return tagged("h3", tr("Rules")) +
         tagged("p",
                tr("Each player hides ten ships: one of 4 cells, two of 3, three of 2 and four "
                   "of 1. Ships are straight and never touch, not even at a corner.")) +
         tagged("p", tr("The player who created the server shoots first, and so do you against the "
                        "computer. A miss passes the turn; after a hit you shoot again. The first "
                        "to sink the whole enemy fleet wins."));
}

QString HelpDialog::other_rules(const RuleSet& rules) {
  return tagged("h3", rules_label(rules)) +
         tagged("p", say_each(play::rules_sentences(rules)).join(u' ')) +
         tagged("p", tr("The player who created the server shoots first, and so do you against the "
                        "computer. The first to sink the whole enemy fleet wins."));
}

QString HelpDialog::marks(const RuleSet& rules) {
  QString doubt;
  if (rules.touch() == Touch::any && (rules.tell() == Tell::sunk || rules.tell() == Tell::length)) {
    doubt = tagged("p", tr("A hit with a question mark may belong to a sunk ship. A dotted frame "
                           "marks a cell of a sunk ship whose place is in doubt. A red number "
                           "beside the list counts the sunk ships of unknown length."));
  }
  return tagged("p",
                tr("A dot is a miss, a cross a hit, and a wave is water that needs no shot. A "
                   "ring marks the last shot, and a flag your own note. The ships still afloat "
                   "are listed under each field.")) +
         doubt +
         tagged("p",
                tr("In a hint or a review, a number is the cell’s chance of a ship in per cent, "
                   "and the likeliest cells are framed. A triangle marks a wasted shot: one "
                   "where no ship could be."));
}

QString HelpDialog::keys(const RuleSet& rules) {
  const QString shooting =
      rules.turn() == Turn::salvo
          ? key_row(tr("Arrows and Enter, or a click"), tr("Aim at a cell, or take the aim back")) +
                key_row(QStringLiteral("F"), tr("Fire the salvo"))
          : key_row(tr("Arrows and Enter, or a click"), tr("Shoot"));
  const auto table = [](const QString& title, const QString& rows) {
    return tagged("h3", title) + QStringLiteral("<table cellspacing=3>%1</table>").arg(rows);
  };
  return table(tr("Placing"),
               key_row(tr("Arrows, or the mouse"), tr("Move the yellow ship")) +
                   key_row(tr("Space, or the right button"), tr("Turn it")) +
                   key_row(tr("Enter, or a click"), tr("Set it down")) +
                   key_row(tr("Drag, or Space on a ship"), tr("Pick a ship up again")) +
                   key_row(QStringLiteral("R"), tr("Place all at random; Enter then confirms")) +
                   key_row(QStringLiteral("E"), tr("Place all as the expert would")) +
                   key_row(QStringLiteral("Backspace, Ctrl+Z"), tr("Undo"))) +
         table(tr("Battle"),
               shooting +
                   key_row(tr("Space, or the right button"), tr("Pencil a note, or rub it out")) +
                   key_row(QStringLiteral("H"), tr("Hint, against the computer")) +
                   key_row(QStringLiteral("T"), tr("Chat, in a network game")) +
                   key_row(QStringLiteral("Tab"), tr("Go to the other field and the buttons"))) +
         table(tr("Review"), key_row(tr("Arrows, Home, End"), tr("Step through the shots")) +
                                 key_row(QStringLiteral("C"), tr("Next costly choice")) +
                                 key_row(QStringLiteral("W"), tr("Next wasted shot")) +
                                 key_row(QStringLiteral("Esc"), tr("Back"))) +
         table(tr("Adviser"),
               key_row(QStringLiteral("M, H, S"), tr("Mark a miss, a hit or a sunk ship")) +
                   key_row(tr("Enter, or a click"), tr("Change the mark")) +
                   key_row(tr("Delete, or the right button"), tr("Clear the mark")) +
                   key_row(QStringLiteral("Backspace, Ctrl+Z"), tr("Undo")) +
                   key_row(QStringLiteral("Ctrl+C"), tr("Copy the board")) +
                   key_row(QStringLiteral("Ctrl+V"), tr("Paste a board")));
}

}  // namespace seabattle::gui

#include "moc_help_dialog.cpp"
