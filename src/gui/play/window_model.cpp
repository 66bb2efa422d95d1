#include "gui/play/window_model.h"

#include "gui/play/computer_session.h"
#include "gui/play/connection_errors.h"

namespace seabattle::gui {

WindowModel::WindowModel(WindowOptions options)
    : options_(std::move(options)),
      settings_(options_.folder, complain()),
      history_(options_.folder, [this](const QString& text) { tell(text); }) {}

WindowModel::~WindowModel() {
  blockSignals(true);
  close_all();
}

WindowModel::Screen WindowModel::screen() const {
  if (review_) return Screen::review;
  if (open_list_) return Screen::list;
  if (session_ && session_->player().duel()) return Screen::game;
  return is_engaged() ? Screen::waiting : Screen::start;
}

bool WindowModel::is_engaged() const {
  return session_ && session_->is_networked() && !session_->player().over();
}

QString WindowModel::notice() const {
  const bool turned_away = session_ && session_->stage() == Session::Stage::turned_away;
  return turned_away ? ConnectionErrors::cannot_join(*network_session()) : notice_;
}

QString WindowModel::name() const {
  if (!options_.name.isEmpty()) return options_.name;
  return settings_.name().isEmpty() ? qEnvironmentVariable("USER") : settings_.name();
}

void WindowModel::set_name(const QString& name) {
  if (name.trimmed() == this->name()) return;
  options_.name.clear();
  settings_.set_name(name.trimmed());
}

bool WindowModel::has_unfinished_game() {
  return SaveSlot::latest(SaveSlot::Kind::computer_game, options_.folder, complain()) != nullptr;
}

void WindowModel::continue_game() {
  std::unique_ptr<SaveSlot> slot = latest_slot(SaveSlot::Kind::computer_game);
  if (!slot) return;
  const saves::SavedGame saved = *saves::parse_saved_game(slot->text());
  begin_session(std::make_unique<ComputerSession>(saved.level, player_name(), std::move(slot),
                                                  options_.pace, saved));
}

bool WindowModel::has_saved_seat() {
  return SaveSlot::latest(SaveSlot::Kind::network_seat, options_.folder, complain()) != nullptr;
}

void WindowModel::return_to_seat() {
  std::unique_ptr<SaveSlot> slot = latest_slot(SaveSlot::Kind::network_seat);
  if (!slot) return;
  const saves::SavedSeat seat = *saves::parse_saved_seat(slot->text());
  begin_session(std::make_unique<NetworkSession>(seat, std::move(slot)));
}

void WindowModel::play_computer() {
  close_all();
  begin_session(std::make_unique<ComputerSession>(
      settings_.level(), player_name(),
      SaveSlot::fresh(SaveSlot::Kind::computer_game, options_.folder, complain()), options_.pace));
}

void WindowModel::create_server() {
  close_all();  // A finished game may still hold the port.
  const net::ServerOptions room = net::hosting(player_name(), clock(), true);
  auto server = net::Server::listen(options_.listen, room);
  if (!server) notice_ = ConnectionErrors::cannot_listen(options_.listen, server.error());
  if (!server && server.error() == std::errc::address_in_use) {
    server = net::Server::listen({options_.listen.host, 0}, room);
    if (server) notice_ += u' ' + tr("This game uses a free one instead.");
  }
  if (!server) {
    Q_EMIT changed();
    return;
  }
  begin_session(std::make_unique<NetworkSession>(*std::move(server),
                                                 net::Hello{.secret = room.hosted->secret}));
}

void WindowModel::join(const net::Invitation& invitation) {
  take_seat(invitation, {.name = player_name(), .code = invitation.code});
}

void WindowModel::open_room(const net::Invitation& server, std::optional<Level> computer) {
  const net::RoomWish wish{computer ? std::string(kLevelNames[*computer]) : "", clock()};
  take_seat(server, {.name = player_name(), .open = wish});
}

void WindowModel::stop_game() {
  if (session_ && session_->player().duel()) {
    session_->resign();
  } else {
    close_all();
  }
}

void WindowModel::show_history() { read({}, history_.files()); }
void WindowModel::open_file(const QString& path) { read(path, {path}); }

void WindowModel::review(const Record& game) {
  review_ = std::make_unique<Review>(game);
  connect(review_.get(), &Review::changed, this, &WindowModel::changed);
  Q_EMIT changed();
}

void WindowModel::back() {
  if (screen() == Screen::review) {
    review_.reset();
  } else if (screen() == Screen::list) {
    stop_reading();
  } else {
    close_all();
  }
  Q_EMIT changed();
}

void WindowModel::close_all() {
  stop_reading();
  notice_.clear();
  const std::unique_ptr<Session> closing = std::move(session_);
  if (closing) {
    disconnect(closing.get(), &Session::changed, this, nullptr);
    closing->close();
  }
  Q_EMIT changed();
}

Complain WindowModel::complain() {
  return [this](const QString& text) {
    QMetaObject::invokeMethod(this, [this, text] {
      if (all_complaints_.contains(text)) return;
      all_complaints_ << text;
      tell(text);
    });
  };
}

void WindowModel::tell(const QString& complaint) {
  complaints_ << complaint;
  Q_EMIT complained();
}

std::string WindowModel::player_name() const {
  return (name().isEmpty() ? tr("Player") : name()).toStdString();
}

std::optional<net::Seconds> WindowModel::clock() const {
  return settings_.clock() > 0 ? std::optional(net::Seconds(settings_.clock())) : std::nullopt;
}

void WindowModel::take_seat(const net::Invitation& server, const net::Hello& hello) {
  if (is_engaged()) return;
  close_all();
  remember(server);
  begin_session(std::make_unique<NetworkSession>(
      server, hello, SaveSlot::fresh(SaveSlot::Kind::network_seat, options_.folder, complain())));
}

/// Closes all else first. Null, with a notice, if another window was quicker.
std::unique_ptr<SaveSlot> WindowModel::latest_slot(SaveSlot::Kind kind) {
  close_all();
  std::unique_ptr<SaveSlot> slot = SaveSlot::latest(kind, options_.folder, complain());
  if (!slot) {
    notice_ = tr("Another window has taken up that game.");
    Q_EMIT changed();
  }
  return slot;
}

void WindowModel::remember(net::Invitation server) {
  server.code.clear();  // It admits only once.
  const bool plain = !server.secure && server.folder == "/";
  settings_.add_address(QString::fromStdString(plain ? server.address.text() : server.link()));
}

void WindowModel::begin_session(std::unique_ptr<Session> session) {
  session_ = std::move(session);
  connect(session_.get(), &Session::changed, this, [this] {
    // A rematch that begins needs the player, whatever was being read meanwhile.
    if (is_engaged()) stop_reading();
    Q_EMIT changed();
  });
  connect(session_.get(), &Session::shot_answered, this, &WindowModel::shot_answered);
  connect(session_.get(), &Session::spoken_to, this, &WindowModel::spoken_to);
  connect(session_.get(), &Session::game_ended, this, [this](const Record& game) {
    history_.add(game);
    if (game.winner && session_) Q_EMIT game_decided(game.winner == game.keeper);
  });
  Q_EMIT changed();
}

void WindowModel::stop_reading() {
  reader_.cancel();
  review_.reset();
  open_list_.reset();
}

void WindowModel::read(const QString& title, const QStringList& files) {
  if (is_engaged()) return;
  stop_reading();
  open_list_ = OpenList{title};
  reader_.run(
      [files](const std::stop_token& stop) { return History::read(files, stop); },
      [this](GameList list) {
        if (!open_list_->file.isEmpty() && list.games.size() == 1 && list.problems.isEmpty()) {
          open_list_.reset();
          review(list.games.front());
          return;
        }
        open_list_->list = std::make_shared<const GameList>(std::move(list));
        Q_EMIT changed();
      });
  Q_EMIT changed();
}

}  // namespace seabattle::gui

#include "moc_window_model.cpp"
