#include "gui/system/keys.h"

#include <array>

namespace seabattle::gui {
namespace {

/// A row of letter keys. The scan codes are those of X11 and Wayland.
struct KeyRow {
  QStringView latin;
  QStringView cyrillic;
  quint32 first_scan_code;
};

constexpr std::array<KeyRow, 3> kKeyRows{{{u"QWERTYUIOP", u"ЙЦУКЕНГШЩЗ", 24},
                                          {u"ASDFGHJKL", u"ФЫВАПРОЛД", 38},
                                          {u"ZXCVBNM", u"ЯЧСМИТЬ", 52}}};

quint32 scan_code_of(Qt::Key letter) {
  for (const KeyRow& row : kKeyRows) {
    const qsizetype index = row.latin.indexOf(QChar(static_cast<char16_t>(letter)));
    if (index >= 0) return row.first_scan_code + static_cast<quint32>(index);
  }
  return 0;
}

}  // namespace

std::optional<QPoint> arrow_step(const QKeyEvent& event) {
  switch (event.key()) {
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    default: return std::nullopt;
  }
}

bool is_enter(const QKeyEvent& event) {
  return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && !event.isAutoRepeat();
}

bool is_letter(const QKeyEvent& event, Qt::Key letter, Qt::KeyboardModifiers modifiers) {
  if ((event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != modifiers) return false;
  const bool foreign = event.key() > Qt::Key_ydiaeresis && event.key() < Qt::Key_Escape;
  return event.key() == letter || in_other_layout(event.keyCombination()).key() == letter ||
         (foreign && event.nativeScanCode() == scan_code_of(letter));
}

QKeyCombination in_other_layout(QKeyCombination keys) {
  for (const KeyRow& row : kKeyRows) {
    for (qsizetype i = 0; i < row.latin.size(); ++i) {
      const auto latin = static_cast<Qt::Key>(row.latin[i].unicode());
      const auto cyrillic = static_cast<Qt::Key>(row.cyrillic[i].unicode());
      if (keys.key() == latin) return keys.keyboardModifiers() | cyrillic;
      if (keys.key() == cyrillic) return keys.keyboardModifiers() | latin;
    }
  }
  return keys;
}

}  // namespace seabattle::gui
