#pragma once

#include <QStringList>

#include "engine/level.h"
#include "gui/store/json_file.h"

namespace seabattle::gui {

/// What the window remembers of the player's choices. A change writes only its own field into the
/// file as it then stands, so two windows lose nothing of each other's.
class Settings {
  Q_DECLARE_TR_FUNCTIONS(Settings)

 public:
  static constexpr int kRecentAddresses = 8;

  Settings(const QString& folder, const Complain& complain);

  QString name() const { return values_.value(u"name").toString(); }
  void set_name(const QString& name) { set(u"name", name); }

  /// "en", "uk" or "ru"; empty for the system's.
  QString language() const { return values_.value(u"language").toString(); }
  void set_language(const QString& language) { set(u"language", language); }

  /// "light" or "dark"; empty for the system's.
  QString theme() const { return values_.value(u"theme").toString(); }
  void set_theme(const QString& theme) { set(u"theme", theme); }

  bool muted() const { return values_.value(u"muted").toBool(); }
  void set_muted(bool muted) { set(u"muted", muted); }

  Level level() const;
  void set_level(Level level);

  /// Seconds for a shot in the network games that this player opens; 0 for no limit.
  int clock() const { return values_.value(u"clock").toInt(); }
  void set_clock(int seconds) { set(u"clock", seconds); }

  /// As `QWidget::saveGeometry` gives it.
  QByteArray window() const;
  void set_window(const QByteArray& geometry);

  /// The last one used comes first.
  QStringList addresses() const;
  void add_address(const QString& address);

 private:
  void set(QStringView key, const QJsonValue& value);
  void change(const std::function<void(QJsonObject&)>& edit);

  JsonFile file_;
  QJsonObject values_;
};

}  // namespace seabattle::gui
