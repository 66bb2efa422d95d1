#pragma once

#include <QLabel>

namespace seabattle::gui {

/// Handwriting that shrinks to fit its place. It is plain text, so that a name can never be taken
/// for markup.
class Caption : public QLabel {
  Q_OBJECT

 public:
  enum class Tone : std::uint8_t { ink, quiet, alarm };

  explicit Caption(const char* name, Tone tone = Tone::ink);

  void set_tone(Tone tone);

  /// Sets the text, and has a screen reader say it if it is new.
  void announce(const QString& news);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Tone tone_;
};

/// Writes in the painter's font, or as much smaller as it takes to fit.
void write_fitted(QPainter& painter, const QRectF& box, int flags, const QString& text);

}  // namespace seabattle::gui
