#include "gui/store/settings.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>
#include <algorithm>
#include <array>

#include "net/messages.h"

namespace seabattle::gui {
namespace {

bool are_settings(const QJsonObject& object) {
  using Field = std::pair<QStringView, QJsonValue::Type>;
  const std::array<Field, 8> fields{{{u"name", QJsonValue::String},
                                     {u"language", QJsonValue::String},
                                     {u"theme", QJsonValue::String},
                                     {u"level", QJsonValue::String},
                                     {u"window", QJsonValue::String},
                                     {u"muted", QJsonValue::Bool},
                                     {u"clock", QJsonValue::Double},
                                     {u"addresses", QJsonValue::Array}}};
  const net::Seconds clock(object.value(u"clock").toInt());
  return (clock.count() == 0 || (clock >= net::kShortestClock && clock <= net::kLongestWait)) &&
         std::ranges::all_of(fields, [&](const Field& field) {
           return !object.contains(field.first) || object.value(field.first).type() == field.second;
         });
}

QStringList addresses_in(const QJsonObject& object) {
  return object.value(u"addresses").toVariant().toStringList();
}

}  // namespace

Settings::Settings(const QString& folder, Complain complain)
    : file_(folder + QStringLiteral("/settings.json"), are_settings, std::move(complain)),
      values_(file_.read()) {}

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
