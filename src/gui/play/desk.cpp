#include "gui/play/desk.h"

#include "gui/play/computer_session.h"
#include "gui/play/trouble.h"

namespace seabattle::gui {

Desk::Desk(DeskOptions options)
    : options_(std::move(options)),
      settings_(options_.folder, complain()),
      history_(options_.folder, [this](const QString& text) { tell(text); }) {}

Desk::~Desk() {
  blockSignals(true);
  close_all();
}

Desk::Screen Desk::screen() const {
  if (review_) return Screen::review;
  if (shelf_) return Screen::list;
  if (session_ && session_->player().duel()) return Screen::game;
  return is_engaged() ? Screen::waiting : Screen::start;
}

bool Desk::is_engaged() const {
  return session_ && session_->is_networked() && !session_->player().over();
}

QString Desk::notice() const {
  const bool turned_away = session_ && session_->stage() == Session::Stage::turned_away;
  return turned_away ? Trouble::cannot_join(*network_session()) : notice_;
}

QString Desk::name() const {
  if (!options_.name.isEmpty()) return options_.name;
  return settings_.name().isEmpty() ? qEnvironmentVariable("USER") : settings_.name();
}

void Desk::set_name(const QString& name) {
  if (name.trimmed() == this->name()) return;
  options_.name.clear();
  settings_.set_name(name.trimmed());
}

bool Desk::has_unfinished_game() {
  return SaveSlot::latest(options_.folder, complain()) != nullptr;
}

void Desk::continue_game() {
  close_all();
  std::unique_ptr<SaveSlot> slot = SaveSlot::latest(options_.folder, complain());
  if (!slot) {
    notice_ = tr("Another window has taken up that game.");
    Q_EMIT changed();
    return;
  }
  const Level level = slot->game()->level;
  sit_down(std::make_unique<ComputerSession>(level, player_name(), std::move(slot), options_.pace));
}

void Desk::play_computer() {
  close_all();
  sit_down(std::make_unique<ComputerSession>(settings_.level(), player_name(),
                                             SaveSlot::fresh(options_.folder, complain()),
                                             options_.pace));
}

void Desk::create_server() {
  close_all();  // A finished game may still hold the port.
  const net::ServerOptions room = net::hosting(player_name(), clock(), true);
  auto server = net::Server::listen(options_.listen, room);
  if (!server) notice_ = Trouble::cannot_listen(options_.listen, server.error());
  if (!server && server.error() == std::errc::address_in_use) {
    server = net::Server::listen({options_.listen.host, 0}, room);
    if (server) notice_ += u' ' + tr("This game uses a free one instead.");
  }
  if (!server) {
    Q_EMIT changed();
    return;
  }
  const net::Invitation own = (*server)->own_invitation();
  sit_down(std::make_unique<NetworkSession>(own, net::Hello{.secret = room.hosted->secret},
                                            *std::move(server)));
}

void Desk::join(const net::Invitation& invitation) {
  if (is_engaged()) return;
  close_all();
  remember(invitation);
  sit_down(std::make_unique<NetworkSession>(invitation, net::Hello{.name = player_name()}));
}

void Desk::open_room(const net::Invitation& server, std::optional<Level> computer) {
  if (is_engaged()) return;
  close_all();
  remember(server);
  const net::RoomWish wish{computer ? std::string(kLevelNames[*computer]) : "", clock()};
  sit_down(
      std::make_unique<NetworkSession>(server, net::Hello{.name = player_name(), .open = wish}));
}

void Desk::stop_game() {
  if (session_ && session_->player().duel()) {
    session_->resign();
  } else {
    close_all();
  }
}

void Desk::show_history() { read({}, history_.files()); }
void Desk::open_file(const QString& path) { read(path, {path}); }

void Desk::review(const Record& game) {
  review_ = std::make_unique<Review>(game);
  connect(review_.get(), &Review::changed, this, &Desk::changed);
  Q_EMIT changed();
}

void Desk::back() {
  if (screen() == Screen::review) {
    review_.reset();
  } else if (screen() == Screen::list) {
    stop_reading();
  } else {
    close_all();
  }
  Q_EMIT changed();
}

void Desk::close_all() {
  stop_reading();
  notice_.clear();
  if (const std::unique_ptr<Session> closing = std::move(session_)) {
    disconnect(closing.get(), &Session::changed, this, nullptr);
    closing->close();
  }
  Q_EMIT changed();
}

Complain Desk::complain() {
  return [this](const QString& text) {
    if (all_complaints_.contains(text)) return;
    all_complaints_ << text;
    tell(text);
  };
}

void Desk::tell(const QString& complaint) {
  complaints_ << complaint;
  Q_EMIT complained();
}

std::string Desk::player_name() const {
  return (name().isEmpty() ? tr("Player") : name()).toStdString();
}

std::optional<net::Seconds> Desk::clock() const {
  return settings_.clock() > 0 ? std::optional(net::Seconds(settings_.clock())) : std::nullopt;
}

void Desk::remember(net::Invitation server) {
  server.code.clear();  // It admits only once.
  const bool plain = !server.secure && server.folder == "/";
  settings_.add_address(QString::fromStdString(plain ? server.address.text() : server.link()));
}

void Desk::sit_down(std::unique_ptr<Session> session) {
  session_ = std::move(session);
  connect(session_.get(), &Session::changed, this, [this] {
    // A rematch that begins needs the player, whatever was being read meanwhile.
    if (is_engaged()) stop_reading();
    Q_EMIT changed();
  });
  connect(session_.get(), &Session::shot_answered, this, &Desk::shot_answered);
  connect(session_.get(), &Session::spoken_to, this, &Desk::spoken_to);
  connect(session_.get(), &Session::game_ended, this, [this](const Record& game) {
    history_.add(game);
    if (game.winner && session_) Q_EMIT game_decided(game.winner == game.keeper);
  });
  Q_EMIT changed();
}

void Desk::stop_reading() {
  reader_.cancel();
  review_.reset();
  shelf_.reset();
}

void Desk::read(const QString& title, const QStringList& files) {
  if (is_engaged()) return;
  stop_reading();
  shelf_ = Shelf{title};
  reader_.run([files](const std::stop_token& stop) { return History::read(files, stop); },
              [this](GameList list) {
                if (!shelf_->file.isEmpty() && list.games.size() == 1 && list.problems.isEmpty()) {
                  shelf_.reset();
                  review(list.games.front());
                  return;
                }
                shelf_->list = std::make_shared<const GameList>(std::move(list));
                Q_EMIT changed();
              });
  Q_EMIT changed();
}

}  // namespace seabattle::gui
