#include "gui/store/history.h"

#include <QDir>
#include <fstream>
#include <ranges>

#include "gui/play/speech.h"
#include "play/past_games.h"
#include "record/record_file.h"

namespace seabattle::gui {

History::History(QString folder, Complain complain)
    : folder_(std::move(folder)), complain_(std::move(complain)) {}

void History::add(const Record& game) const {
  QDir().mkpath(folder_);
  std::optional<Problem> problem;
  for (int number = 1; number <= kMostFiles; ++number) {
    const bool is_new = !QFile::exists(file(number));
    Result<RecordWriter> writer = RecordWriter::open(QFile::encodeName(file(number)).toStdString());
    problem = writer ? writer->append(game) : writer.error();
    if (!problem && is_new && number > 1) {
      complain_(tr("%1 cannot take more games, and is left as it is. The history goes on in %2.")
                    .arg(file(number - 1), file(number)));
    }
    if (writer || is_new) break;
  }
  if (problem) {
    complain_(tr("The game could not be added to the history: %1.").arg(say(*problem)));
  }
}

QStringList History::files() const {
  QStringList found;
  for (int number = 1; number <= kMostFiles; ++number) {
    if (QFile::exists(file(number))) found << file(number);
  }
  return found;
}

GameList History::read(const QStringList& files, const std::stop_token& stop) {
  GameList list;
  for (const QString& path : files) {
    try {
      if (!read_into(list, path, stop)) break;
    } catch (const std::ios_base::failure&) {
      list.problems << tr("Cannot read %1.").arg(path);
    }
  }
  return list;
}

bool History::read_into(GameList& list, const QString& path, const std::stop_token& stop) {
  constexpr int kMostProblems = 3;
  std::ifstream input;
  input.exceptions(std::ios::failbit);
  input.open(QFile::encodeName(path).toStdString(), std::ios::binary);
  RecordReader reader(input);
  while (std::optional<Result<Record>> game =
             stop.stop_requested() ? std::nullopt : reader.next()) {
    if (*game && list.games.size() == GameList::kMostGames) {
      list.problems << tr("Only the first %L1 games are shown.").arg(GameList::kMostGames);
      return false;
    }
    if (*game) {
      list.games.push_back(*std::move(*game));
    } else if (list.problems.size() < kMostProblems) {
      list.problems << tr("Skipped in %1: %2.").arg(QFileInfo(path).fileName(), say(game->error()));
    }
  }
  return true;
}

std::string History::recent_text() const {
  constexpr qint64 kLongestGame = 4096;  // With the classic board, that is.
  constexpr qint64 kEnough = play::kRecentGames * kLongestGame;
  QByteArray text;
  const QStringList paths = files();
  for (const QString& path : std::views::reverse(paths)) {
    const qint64 wanted = kEnough - text.size();
    QFile input(path);
    if (wanted <= 0 || !input.open(QFile::ReadOnly)) continue;
    input.seek(std::max<qint64>(0, input.size() - wanted));
    QByteArray end = input.read(wanted);
    if (!end.endsWith('\n')) end += '\n';
    text.prepend(end);
  }
  return text.toStdString();
}

std::string History::skills() const {
  QFile cache(skills_file());
  return cache.open(QFile::ReadOnly) ? cache.read(StoredFile::kLargest).toStdString() : "";
}

void History::keep_skills(const std::string& cache) const {
  QFile output(skills_file());
  if (output.open(QFile::WriteOnly)) output.write(QByteArray::fromStdString(cache));
}

QString History::file(int number) const {
  return folder_ + (number == 1 ? QStringLiteral("/history.jsonl")
                                : QStringLiteral("/history-%1.jsonl").arg(number));
}

}  // namespace seabattle::gui
