#include "gui/system/colour_scheme.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusVariant>
#include <QFile>
#include <QGuiApplication>
#include <QPalette>

namespace seabattle::gui {
namespace {

constexpr QStringView kAppearance = u"org.freedesktop.appearance";
constexpr QStringView kScheme = u"color-scheme";

/// Asking for a bus where there is none would start one.
bool has_session_bus() {
  return qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS") ||
         QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + QStringLiteral("/bus"));
}

}  // namespace

ColourScheme::ColourScheme() {
  if (!has_session_bus()) return;
  QDBusMessage read = QDBusMessage::createMethodCall(
      QStringLiteral("org.freedesktop.portal.Desktop"),
      QStringLiteral("/org/freedesktop/portal/desktop"),
      QStringLiteral("org.freedesktop.portal.Settings"), QStringLiteral("Read"));
  read << kAppearance.toString() << kScheme.toString();
  QDBusConnection bus = QDBusConnection::sessionBus();
  bus.connect({}, read.path(), read.interface(), QStringLiteral("SettingChanged"), this,
              SLOT(take_setting(QDBusMessage)));
  connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this),
          &QDBusPendingCallWatcher::finished, this, [this](const QDBusPendingCallWatcher* call) {
            if (!call->isError()) take_scheme(call->reply().arguments().value(0));
          });
}

bool ColourScheme::is_dark() const {
  if (preference_ != Preference::none) return preference_ == Preference::dark;
  return QGuiApplication::palette().window().color().lightness() < 128;
}

void ColourScheme::take_setting(const QDBusMessage& signal) {
  const QVariantList setting = signal.arguments();
  if (setting.value(0).toString() == kAppearance && setting.value(1).toString() == kScheme)
    take_scheme(setting.value(2));
}

void ColourScheme::take_scheme(QVariant scheme) {
  // "Read" wraps its answer twice.
  while (scheme.canConvert<QDBusVariant>()) scheme = scheme.value<QDBusVariant>().variant();
  preference_ = scheme.toUInt() <= 2 ? static_cast<Preference>(scheme.toUInt()) : Preference::none;
  Q_EMIT changed();
}

}  // namespace seabattle::gui

#include "moc_colour_scheme.cpp"
