#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QString>
#include <functional>

namespace seabattle::gui {

/// Tells the player of a file that could not be read or written.
using Complain = std::function<void(const QString&)>;

/// A small file of ours with one versioned JSON object. Nothing that it cannot read is ever
/// overwritten: a damaged file is moved aside, and a newer version's is left alone.
class JsonFile {
  Q_DECLARE_TR_FUNCTIONS(JsonFile)

 public:
  static constexpr int kFormat = 1;
  static constexpr qint64 kLargest = 1 << 20;

  /// `is_sound` checks the fields.
  JsonFile(QString path, std::function<bool(const QJsonObject&)> is_sound, Complain complain);

  /// Empty if the file is missing or unusable.
  QJsonObject read();

  /// Replaces the file in one step, unless `read` has found that it must stay.
  void write(QJsonObject object);

  const QString& path() const { return path_; }

 private:
  void move_aside();

  QString path_;
  std::function<bool(const QJsonObject&)> is_sound_;
  Complain complain_;
  bool untouchable_ = false;
};

}  // namespace seabattle::gui
