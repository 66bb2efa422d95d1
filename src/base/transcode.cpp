#include "base/transcode.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace seabattle {

std::string transcode(std::string_view bytes, const TextEncoding& from, const TextEncoding& to) {
  constexpr std::size_t kMostGrowth = 4;
  std::string result(kMostGrowth * bytes.size(), '\0');
  iconv_t converter = iconv_open(to.name, from.name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw std::system_error(errno, std::generic_category(),
                            std::string("cannot decode ") + from.name);
  }
  char* input = const_cast<char*>(bytes.data());  // iconv does not write there.
  char* output = result.data();
  std::size_t input_left = bytes.size();
  std::size_t output_left = result.size();
  while (input_left > 0) {
    iconv(converter, &input, &input_left, &output, &output_left);
    if (input_left == 0) break;
    const std::size_t skipped = std::min(from.unit_bytes, input_left);
    input += skipped;
    input_left -= skipped;
    output = std::ranges::copy(to.replacement_character, output).out;
    output_left -= to.replacement_character.size();
  }
  iconv_close(converter);
  result.resize(result.size() - output_left);
  return result;
}

}  // namespace seabattle
