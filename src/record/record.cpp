#include "record/record.h"

namespace seabattle {

Loss loss_of(const Record& record, Side side) {
  return record.forfeits ? (*record.forfeits)[side] : Loss{record.reason, record.detail};
}

std::string date_now() {
  namespace chrono = std::chrono;
  const auto now = chrono::floor<chrono::seconds>(chrono::system_clock::now());
  const auto midnight = chrono::floor<chrono::days>(now);
  const chrono::year_month_day date(midnight);
  const chrono::hh_mm_ss time(now - midnight);

  // By hand, since `std::strftime` would add 2 kB to the page's download.
  const auto two_digits = [](auto number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
  };
  return std::to_string(static_cast<int>(date.year())) + '-' +
         two_digits(static_cast<unsigned>(date.month())) + '-' +
         two_digits(static_cast<unsigned>(date.day())) + 'T' + two_digits(time.hours().count()) +
         ':' + two_digits(time.minutes().count()) + ':' + two_digits(time.seconds().count()) + 'Z';
}

}  // namespace seabattle
