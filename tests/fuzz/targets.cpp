#include "fuzz/targets.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ranges>

#include "base/text.h"

namespace seabattle::fuzz {

void require_printable(std::string_view text) {
  for (const auto part : std::views::split(text, '\n')) {
    const std::string_view line(part.begin(), part.end());
    if (printable(line, line.size()) != line) require(false, "printable: " + printable(line, 999));
  }
}

void require_printable(const Problem& problem) {
  require(!problem.text.empty() && problem.text.size() < 2000, "a problem is told briefly");
  require_printable(problem.text);
}

platform::Descriptor file_with(std::string_view bytes) {
  platform::Descriptor file(memfd_create("input", MFD_CLOEXEC));
  require(pwrite(file.get(), bytes.data(), bytes.size(), 0) == std::ssize(bytes), "a scratch file");
  return file;
}

}  // namespace seabattle::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace seabattle::fuzz;
  static const char* const name = std::getenv("SEABATTLE_FUZZ");
  static const auto* const target =
      std::ranges::find(kTargets, name == nullptr ? "" : name, &Target::name);
  require(target != kTargets.end(), "SEABATTLE_FUZZ names a target");
  target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
