#include "gui/store/saved_game.h"

#include <QDir>
#include <QJsonArray>
#include <QUuid>
#include <algorithm>

#include "rules/game.h"

namespace seabattle::gui {
namespace {

QString saves_in(const QString& folder) { return folder + QStringLiteral("/unfinished"); }

QString lock_name(const QString& path) { return path + QStringLiteral(".lock"); }

template <class Cells>
QJsonArray cell_names(const Cells& cells) {
  QJsonArray names;
  for (const Cell cell : cells) names.append(QString::fromStdString(to_string(cell)));
  return names;
}

std::optional<std::vector<Cell>> named_cells(const QJsonValue& names) {
  if (!names.isArray()) return std::nullopt;
  std::vector<Cell> cells;
  for (const auto& name : names.toArray()) {
    const std::optional<Cell> cell = parse_cell(name.toString().toStdString());
    if (!cell) return std::nullopt;
    cells.push_back(*cell);
  }
  return cells;
}

CellSet as_set(const std::vector<Cell>& cells) {
  CellSet set;
  for (const Cell cell : cells) set.insert(cell);
  return set;
}

QJsonObject to_object(const SavedGame& game) {
  QJsonObject object;
  object.insert(u"level", QString::fromUtf8(kLevelNames[game.level]));
  object.insert(u"date", QString::fromStdString(game.date));
  object.insert(u"score", QJsonArray{game.score[Side(0)], game.score[Side(1)]});
  object.insert(u"ships", cell_names(game.own_ships));
  object.insert(u"shots", cell_names(game.shots));
  object.insert(u"notes", cell_names(game.notes));
  if (game.enemy_fleet) object.insert(u"enemy", QString::fromStdString(game.enemy_fleet->digits()));
  return object;
}

/// Whether the ships are legal, and the shots are new ones that leave the game unfinished.
bool can_go_on(const SavedGame& saved) {
  if (!saved.enemy_fleet) return saved.shots.empty() && find_ships(saved.own_ships);
  const Result<Fleet> own = Fleet::from_cells(saved.own_ships);
  if (!own) return false;
  Game game(Side(0));
  for (const Cell shot : saved.shots) {
    if (game.repeats(shot)) return false;
    const Fleet& target = game.turn() == Side(0) ? *saved.enemy_fleet : *own;
    game.play(shot, target.answer(shot, game.view(game.turn()).fired()));
    if (game.winner()) return false;
  }
  return true;
}

std::optional<SavedGame> from_object(const QJsonObject& object) {
  const auto text = [&](QStringView key) { return object.value(key).toString().toStdString(); };
  const std::optional<Level> level = kLevelNames.find(text(u"level"));
  const auto ships = named_cells(object.value(u"ships"));
  const auto shots = named_cells(object.value(u"shots"));
  const auto notes = named_cells(object.value(u"notes"));
  const Result<Fleet> enemy = Fleet::from_digits(text(u"enemy"));
  const QJsonValue score = object.value(u"score");
  const PerSide<int> wins{score[0].toInt(-1), score[1].toInt(-1)};
  constexpr int kMostWins = 1'000'000;
  if (!level || !ships || !shots || !notes || (object.contains(u"enemy") && !enemy) ||
      std::ranges::min(wins) < 0 || std::ranges::max(wins) > kMostWins) {
    return std::nullopt;
  }
  SavedGame game{.level = *level,
                 .date = text(u"date"),
                 .score = wins,
                 .own_ships = as_set(*ships),
                 .enemy_fleet = enemy ? std::optional(*enemy) : std::nullopt,
                 .shots = *shots,
                 .notes = as_set(*notes)};
  return can_go_on(game) ? std::optional(std::move(game)) : std::nullopt;
}

}  // namespace

std::unique_ptr<SaveSlot> SaveSlot::fresh(const QString& folder, const Complain& complain) {
  QDir().mkpath(saves_in(folder));
  const QString name = QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".json");
  return std::make_unique<SaveSlot>(QDir(saves_in(folder)).filePath(name), complain);
}

std::unique_ptr<SaveSlot> SaveSlot::latest(const QString& folder, const Complain& complain) {
  const QDir saves(saves_in(folder), QStringLiteral("*.json"), QDir::Time, QDir::Files);
  for (const QFileInfo& file : saves.entryInfoList()) {
    auto slot = std::make_unique<SaveSlot>(file.filePath(), complain);
    if (slot->game()) return slot;
  }
  return nullptr;
}

SaveSlot::SaveSlot(const QString& path, const Complain& complain)
    : file_(
          path, [](const QJsonObject& object) { return from_object(object).has_value(); },
          complain),
      lock_(QFile::encodeName(lock_name(path)).toStdString()) {
  if (!lock_.held_by_another()) game_ = from_object(file_.read());
}

SaveSlot::~SaveSlot() {
  if (!QFile::exists(file_.path())) QFile::remove(lock_name(file_.path()));
}

void SaveSlot::keep(const std::optional<SavedGame>& game) {
  if (game == game_) return;
  game_ = game;
  if (game) {
    file_.write(to_object(*game));
  } else {
    QFile::remove(file_.path());
  }
}

}  // namespace seabattle::gui
