#include "gui/store/settings.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>
#include <algorithm>
#include <array>

#include "online/messages.h"

namespace seabattle::gui {
namespace {

bool is_right(const QString& key, const QJsonValue& value) {
  if (key == u"clock") {
    const net::Seconds clock(value.toInt(-1));
    return clock.count() == 0 || (clock >= net::kShortestClock && clock <= net::kLongestWait);
  }
  if (key == u"muted") return value.isBool();
  if (key == u"addresses") return value.isArray();
  const std::array<QStringView, 5> texts{u"name", u"language", u"theme", u"level", u"window"};
  return value.isString() || std::ranges::count(texts, key) == 0;
}

QStringList addresses_in(const QJsonObject& object) {
  return object.value(u"addresses").toVariant().toStringList();
}

}  // namespace

Settings::Settings(const QString& folder, const Complain& complain)
    : file_(
          folder + QStringLiteral("/settings.json"), [](const QJsonObject&) { return true; },
          complain),
      values_(file_.read()) {
  for (const QString& key : values_.keys()) {
    if (is_right(key, values_.value(key))) continue;
    complain(tr("“%1” in %2 has a wrong value, and is ignored.").arg(key, file_.path()));
    values_.remove(key);
  }
}

Level Settings::level() const {
  return kLevelNames.find(values_.value(u"level").toString().toStdString()).value_or(Level::medium);
}

void Settings::set_level(Level level) { set(u"level", QString::fromUtf8(kLevelNames[level])); }

QByteArray Settings::window() const {
  return QByteArray::fromBase64(values_.value(u"window").toString().toLatin1());
}

void Settings::set_window(const QByteArray& geometry) {
  set(u"window", QString::fromLatin1(geometry.toBase64()));
}

QStringList Settings::addresses() const { return addresses_in(values_); }

void Settings::add_address(const QString& address) {
  change([&](QJsonObject& object) {
    QStringList recent = addresses_in(object);
    recent.removeAll(address);
    recent.prepend(address);
    object.insert(u"addresses", QJsonArray::fromStringList(recent.mid(0, kRecentAddresses)));
  });
}

void Settings::set(QStringView key, const QJsonValue& value) {
  if (values_.value(key) != value) change([&](QJsonObject& object) { object.insert(key, value); });
}

void Settings::change(const std::function<void(QJsonObject&)>& edit) {
  edit(values_);
  QDir().mkpath(QFileInfo(file_.path()).path());
  QLockFile lock(file_.path() + QStringLiteral(".lock"));
  // Another window holds it for milliseconds. Where there can be no lock, the write will say why.
  lock.tryLock(2000);
  QJsonObject stored = file_.read();
  edit(stored);
  file_.write(stored);
}

}  // namespace seabattle::gui
