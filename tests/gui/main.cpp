#include <gtest/gtest.h>

#include <QApplication>

int main(int argc, char** argv) {
  ::testing::InitGoogleTest(&argc, argv);
  qputenv("LC_ALL", "C.UTF-8");
  qputenv("LANGUAGE", "en");
  qputenv("PULSE_SERVER", "unix:/nonexistent");  // No test is heard.
  const QApplication application(argc, argv);
  QApplication::setStyle(QStringLiteral("Fusion"));
  return RUN_ALL_TESTS();
}
