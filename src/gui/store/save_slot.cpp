#include "gui/store/save_slot.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QUuid>
#include <map>

#include "saves/saved_game.h"
#include "saves/saved_seat.h"
#include "saves/saved_shared_game.h"
#include "transport/address.h"

namespace seabattle::gui {
namespace {

QString slots_in(const QString& folder, SaveSlot::Kind kind) {
  if (kind == SaveSlot::Kind::shared_game) return folder + QStringLiteral("/shared");
  const bool seats = kind == SaveSlot::Kind::network_seat;
  return folder + (seats ? QStringLiteral("/seats") : QStringLiteral("/unfinished"));
}

QString lock_name(const QString& path) { return path + QStringLiteral(".lock"); }

std::optional<saves::Unreadable> check_seat(std::string_view text) {
  const auto seat = saves::parse_saved_seat(text);
  if (!seat) return seat.error();
  if (!net::Invitation::parse_base(seat->server)) return saves::Unreadable::damaged;
  return std::nullopt;
}

StoredFile::Check check_of(SaveSlot::Kind kind) {
  if (kind == SaveSlot::Kind::network_seat) return check_seat;
  if (kind == SaveSlot::Kind::shared_game) return StoredFile::check_by(saves::parse_shared_game);
  return StoredFile::check_by(saves::parse_saved_game);
}

}  // namespace

std::unique_ptr<SaveSlot> SaveSlot::fresh(Kind kind, const QString& folder,
                                          const Complain& complain) {
  const QString slots = slots_in(folder, kind);
  QDir().mkpath(slots);
  // A seat holds its key and the fleet, and the opponent may have an account on this machine.
  if (kind == Kind::network_seat) {
    QFile::setPermissions(slots, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
  }
  const QString name = QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".json");
  return std::make_unique<SaveSlot>(kind, QDir(slots).filePath(name), complain);
}

std::unique_ptr<SaveSlot> SaveSlot::latest(std::initializer_list<Kind> kinds, const QString& folder,
                                           const Complain& complain) {
  std::multimap<QDateTime, std::pair<Kind, QString>, std::greater<>> newest_first;
  for (const Kind kind : kinds) {
    const QDir slots(slots_in(folder, kind), QStringLiteral("*.json"), QDir::Time, QDir::Files);
    for (const QFileInfo& file : slots.entryInfoList()) {
      newest_first.emplace(file.lastModified(), std::pair(kind, file.filePath()));
    }
  }
  for (const auto& [time, found] : newest_first) {
    auto slot = std::make_unique<SaveSlot>(found.first, found.second, complain);
    if (!slot->text().empty()) return slot;
  }
  return nullptr;
}

SaveSlot::SaveSlot(Kind kind, const QString& path, const Complain& complain)
    : kind_(kind),
      file_(path, check_of(kind), complain),
      lock_(QFile::encodeName(lock_name(path)).toStdString()) {
  if (!lock_.held_by_another()) text_ = file_.read();
}

SaveSlot::~SaveSlot() {
  if (!QFile::exists(file_.path())) QFile::remove(lock_name(file_.path()));
}

void SaveSlot::keep(const std::string& text) {
  if (text == text_) return;
  text_ = text;
  const bool written = !text.empty() && file_.write(text);
  // An older game can still be played on, but an older seat no longer fits its room.
  const bool outdated = !written && kind_ == Kind::network_seat;
  if (text.empty() || outdated) QFile::remove(file_.path());
}

}  // namespace seabattle::gui
