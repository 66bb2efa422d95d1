// A library that is loaded into a bot, and sets its calendar by its seed. Without it, a bot that is
// seeded by the clock plays the same game for a whole second.
//
// Only the calendar moves. libfaketime also takes over timed waits, and its version 0.9.10 makes
// Python's either fail or hang.

#include <dlfcn.h>
#include <sys/time.h>

#include <cstdlib>
#include <ctime>

namespace {

constexpr long long kNanosecondsInSecond = 1'000'000'000;

long long in_nanoseconds(const timespec& time) {
  return (time.tv_sec * kNanosecondsInSecond) + time.tv_nsec;
}

/// The bot starts on a whole second from 2001 to 2020. In the future, a wait until a date would
/// hang.
long long shift_from(const timespec& start) {
  const char* const seed = std::getenv("SEABATTLE_SEED");
  if (seed == nullptr) return 0;
  const long long second = 1'000'000'000 + (std::strtoll(seed, nullptr, 10) % 600'000'000);
  return (second * kNanosecondsInSecond) - in_nanoseconds(start);
}

}  // namespace

extern "C" int clock_gettime(clockid_t clock, timespec* now) noexcept {
  static const auto real =
      reinterpret_cast<decltype(&clock_gettime)>(dlsym(RTLD_NEXT, "clock_gettime"));
  const int status = real(clock, now);
  if (status != 0 || (clock != CLOCK_REALTIME && clock != CLOCK_REALTIME_COARSE)) return status;
  static const long long shift = shift_from(*now);
  const long long shifted = in_nanoseconds(*now) + shift;
  *now = {shifted / kNanosecondsInSecond, shifted % kNanosecondsInSecond};
  return 0;
}

extern "C" int gettimeofday(timeval* now, void* /*zone*/) noexcept {
  timespec exact{};
  clock_gettime(CLOCK_REALTIME, &exact);
  *now = {exact.tv_sec, exact.tv_nsec / 1000};
  return 0;
}

extern "C" time_t time(time_t* now) noexcept {
  timespec exact{};
  clock_gettime(CLOCK_REALTIME, &exact);
  if (now != nullptr) *now = exact.tv_sec;
  return exact.tv_sec;
}
