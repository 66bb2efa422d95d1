#pragma once

#include <QDBusMessage>
#include <QObject>

namespace seabattle::gui {

/// Whether the desktop is light or dark. Qt before 6.5 knows only its palette, which GNOME does not
/// set, so this asks the desktop's portal too.
class ColourScheme : public QObject {
  Q_OBJECT

 public:
  ColourScheme();

  bool is_dark() const;

 Q_SIGNALS:
  /// The portal's answer has changed. A new palette comes as an event to the window.
  void changed();

 private Q_SLOTS:
  void take_setting(const QDBusMessage& signal);

 private:
  enum class Preference : std::uint8_t { none, dark, light };

  void take_scheme(QVariant scheme);

  Preference preference_ = Preference::none;
};

}  // namespace seabattle::gui
