#include "gui/system/sounds.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>

namespace seabattle::gui {
namespace {

void play_on(QObject& speaker, const QString& name) {
  if (QMediaDevices::defaultAudioOutput().isNull()) return;
  auto* effect = speaker.findChild<QSoundEffect*>(name);
  if (effect == nullptr) {
    effect = new QSoundEffect(&speaker);
    effect->setObjectName(name);
    effect->setSource(QUrl(QStringLiteral("qrc:/sounds/%1.wav").arg(name)));
  }
  effect->play();
}

}  // namespace

Sounds::~Sounds() {
  thread_.quit();
  thread_.wait();
}

void Sounds::play(Sound sound) {
  if (speaker_ == nullptr) {
    speaker_ = new QObject;
    speaker_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, speaker_, &QObject::deleteLater);
    thread_.start();
  }
  QMetaObject::invokeMethod(speaker_, [speaker = speaker_, sound] {
    play_on(*speaker, QString::fromUtf8(seabattle::play::kSoundNames[sound]));
  });
}

}  // namespace seabattle::gui
