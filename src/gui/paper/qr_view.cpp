#include "gui/paper/qr_view.h"

#include <QPainter>
#include <algorithm>
#include <qrcodegen.hpp>

namespace seabattle::gui {

void QrView::show_link(const QString& link) {
  constexpr int kBorder = 4;
  const auto code =
      qrcodegen::QrCode::encodeText(link.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
  const int size = code.getSize() + (2 * kBorder);
  modules_ = QImage(size, size, QImage::Format_RGB32);
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      modules_.setPixelColor(x, y,
                             code.getModule(x - kBorder, y - kBorder) ? Qt::black : Qt::white);
    }
  }
  update();
}

void QrView::paintEvent(QPaintEvent* /*event*/) {
  if (modules_.isNull()) return;
  // A whole number of the screen's pixels for each module.
  const double scale = devicePixelRatio();
  const int each =
      std::max(1, static_cast<int>(std::min(width(), height()) * scale / modules_.width()));
  const double side = each * modules_.width() / scale;
  QPainter(this).drawImage(
      QRectF(qRound((width() - side) / 2), qRound((height() - side) / 2), side, side), modules_);
}

}  // namespace seabattle::gui

#include "moc_qr_view.cpp"
