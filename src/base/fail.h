#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace seabattle {

/// Throws that error. WebAssembly is built without exceptions, and there the program stops.
template <class Error>
[[noreturn]] void fail(const std::string& why) {
#ifdef __cpp_exceptions
  throw Error(why);
#else
  std::fputs(why.c_str(), stderr);
  std::abort();
#endif
}

}  // namespace seabattle
