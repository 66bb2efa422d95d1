#pragma once

// A command line described as data. CLI11 does the parsing, but it is slow to compile, so only
// usage.cpp sees it.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/names.h"
#include "base/result.h"

namespace seabattle::cli {

inline constexpr int kDone = 0;
inline constexpr int kAtFault = 1;
inline constexpr int kWrongUsage = 2;

/// Stops a command that was asked for something it cannot do. Any other exception exits with 1.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Stores a typed value, or says what is wrong with it.
using Setter = std::function<std::optional<Problem>(const std::string&)>;

struct Option {
  std::string name;   ///< "--games", or "FILE" for an argument that goes by position.
  std::string value;  ///< What the help calls its value: "N". Empty for a flag.
  std::string help;
  std::variant<bool*, Setter> target;
  bool required = false;
  bool repeated = false;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::function<int()> run;
  std::string footer;
};

/// Parses the arguments, runs the program or one of its subcommands, and gives the exit status.
int run_program(const Command& program, std::span<const Command> subcommands, int argc,
                const char* const* argv);

Setter into_text(std::string& target);
Setter into_list(std::vector<std::string>& target);
Setter into_number(int& target, int least, int most);
Setter into_seed(std::optional<std::uint64_t>& target);

template <class Enum, std::size_t Count>
Setter into_choice(Enum& target, const Names<Enum, Count>& names) {
  return [&target, names](const std::string& text) -> std::optional<Problem> {
    if (const std::optional<Enum> value = names.find(text)) {
      target = *value;
      return std::nullopt;
    }
    std::string choices;
    for (const std::string_view name : names.spellings) {
      choices += (choices.empty() ? "" : ", ") + std::string(name);
    }
    return Problem{"is not one of " + choices};
  };
}

}  // namespace seabattle::cli
