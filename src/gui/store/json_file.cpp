#include "gui/store/json_file.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStringDecoder>
#include <utility>

namespace seabattle::gui {
namespace {

/// An editor may have saved it with a byte order mark, or as UTF-16.
QByteArray as_utf8(const QByteArray& bytes) {
  const auto marked = QStringConverter::encodingForData(bytes, u'{');
  return marked ? QString(QStringDecoder(*marked)(bytes)).toUtf8() : bytes;
}

}  // namespace

JsonFile::JsonFile(QString path, std::function<bool(const QJsonObject&)> is_sound,
                   Complain complain)
    : path_(std::move(path)), is_sound_(std::move(is_sound)), complain_(std::move(complain)) {}

QJsonObject JsonFile::read() {
  untouchable_ = false;
  QFile file(path_);
  if (!file.exists()) return {};
  if (!file.open(QIODevice::ReadOnly)) {
    untouchable_ = true;
    complain_(tr("Cannot read %1: %2.").arg(path_, file.errorString()));
    return {};
  }
  QJsonObject object = QJsonDocument::fromJson(as_utf8(file.read(kLargest))).object();
  const double format = object.value(u"format").toDouble();
  if (format == kFormat && file.atEnd() && is_sound_(object)) return object;
  if (format > kFormat) {
    untouchable_ = true;
    complain_(tr("%1 is from a newer version of Sea Battle, and is left as it is.").arg(path_));
  } else {
    move_aside();
  }
  return {};
}

void JsonFile::write(QJsonObject object) {
  if (untouchable_) return;
  object.insert(u"format", kFormat);
  QDir().mkpath(QFileInfo(path_).path());
  QSaveFile file(path_);
  if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(object).toJson()) < 0 ||
      !file.commit()) {
    complain_(tr("Cannot write %1: %2.").arg(path_, file.errorString()));
  }
}

void JsonFile::move_aside() {
  QString kept = path_ + QStringLiteral(".damaged");
  for (int copy = 2; QFile::exists(kept); ++copy) {
    kept = path_ + QStringLiteral(".damaged-") + QString::number(copy);
  }
  untouchable_ = !QFile::rename(path_, kept);
  complain_(tr("A file is damaged. It is kept as %1.").arg(untouchable_ ? path_ : kept));
}

}  // namespace seabattle::gui
