#pragma once

#include <cstdint>
#include <memory>

#include "gui/store/stored_file.h"
#include "platform/file_lock.h"

namespace seabattle::gui {

/// The file of one unfinished game, locked against other windows for as long as this lives.
class SaveSlot {
 public:
  enum class Kind : std::uint8_t {
    computer_game,  ///< A `saves::SavedGame`.
    shared_game,    ///< A `saves::SavedSharedGame`.
    network_seat,   ///< A `saves::SavedSeat`.
  };

  static std::unique_ptr<SaveSlot> fresh(Kind kind, const QString& folder,
                                         const Complain& complain);
  /// The last one saved that no window is playing; null if there is none.
  static std::unique_ptr<SaveSlot> latest(std::initializer_list<Kind> kinds, const QString& folder,
                                          const Complain& complain);

  SaveSlot(Kind kind, const QString& path, const Complain& complain);
  SaveSlot(const SaveSlot&) = delete;
  SaveSlot& operator=(const SaveSlot&) = delete;
  ~SaveSlot();

  Kind kind() const { return kind_; }

  /// Empty, or sound for its kind.
  const std::string& text() const { return text_; }
  /// An empty text removes the file.
  void keep(const std::string& text);

 private:
  Kind kind_;
  StoredFile file_;
  platform::FileLock lock_;
  std::string text_;
};

}  // namespace seabattle::gui
