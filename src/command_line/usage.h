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
  std::vector<std::string_view> suggestions;  ///< For completion, where other values will do too.

  bool is_positional() const { return !name.starts_with('-'); }
  bool is_flag() const { return std::holds_alternative<bool*>(target); }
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

/// A setter that takes one of a few words. It has a type of its own so that completion can list
/// them.
struct Choice {
  std::vector<std::string_view> words;
  std::function<void(std::size_t)> choose;

  std::optional<Problem> operator()(const std::string& text) const;
};

template <class Enum, std::size_t Count>
Setter into_choice(Enum& target, const Names<Enum, Count>& names) {
  return Choice{{names.spellings.begin(), names.spellings.end()},
                [&target](std::size_t index) { target = static_cast<Enum>(index); }};
}

}  // namespace seabattle::cli
