#include <gtest/gtest.h>

#include <QApplication>

int main(int argc, char** argv) {
  ::testing::InitGoogleTest(&argc, argv);
  qputenv("LC_ALL", "C.UTF-8");
  qputenv("LANGUAGE", "en");
  qputenv("PULSE_SERVER", "unix:/nonexistent");  // No test is heard.
  // Qt sends no accessibility event unless it has a bus to send them on.
  qputenv("AT_SPI_BUS_ADDRESS", qgetenv("DBUS_SESSION_BUS_ADDRESS"));
  qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
  const QApplication application(argc, argv);
  QApplication::setStyle(QStringLiteral("Fusion"));
  return RUN_ALL_TESTS();
}
