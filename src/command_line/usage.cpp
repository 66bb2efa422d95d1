#include "command_line/usage.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>

#include "base/text.h"
#include "command_line/completion.h"
#include "command_line/help.h"
#include "command_line/manual.h"
#include "command_line/markdown.h"
#include "platform/signals.h"
#include "platform/terminal.h"

namespace seabattle::cli {
namespace {

// CLI11 only sorts the arguments among the options. Its help and its messages change from version
// to version, so every word that the user sees is ours.

using Words = std::vector<std::string>;

/// A mistake in the arguments, for which the help is worth reading.
class ArgumentError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

void declare(const Command& command, CLI::App& app) {
  for (const Option& option : command.options) {
    if (option.is_flag()) {
      app.add_flag(option.name, *std::get<bool*>(option.target));
      continue;
    }
    CLI::Option* const declared = app.add_option(option.name)->take_all();
    if (option.repeated) declared->expected(1, -1)->allow_extra_args(option.is_positional());
  }
}

void store_values(const Command& command, const CLI::App& app) {
  for (const Option& option : command.options) {
    if (option.is_flag()) continue;
    const Words& values = app.get_option(option.name)->results();
    if (values.size() > 1 && !option.repeated) {
      throw ArgumentError(option.name + " is given more than once");
    }
    for (const std::string& value : values) {
      const std::optional<Problem> problem = std::get<Setter>(option.target)(value);
      if (problem) throw ArgumentError(option.name + ": " + in_quotes(value) + " " + problem->text);
    }
  }
  for (const Option& option : command.options) {
    if (option.required && app.count(option.name) == 0) {
      throw ArgumentError(option.name + " is required");
    }
  }
}

std::string explain_stray(const std::string& word, const Command& command) {
  if (word.starts_with('-')) return "there is no option " + in_quotes(word);
  if (!command.run) return "there is no command " + in_quotes(word);
  return in_quotes(word) + " is an argument too many; words that belong together need quotes";
}

std::string explain(const CLI::ParseError& error, const Command& command, const Words& arguments) {
  for (const Option& option : command.options) {
    const auto has_value = [&option](const std::string& word) {
      return word.starts_with(option.name + "=");
    };
    if (option.is_flag() && std::ranges::any_of(arguments, has_value)) {
      return option.name + " takes no value";
    }
    const bool is_last = arguments.back() == option.name || arguments.back() == option.name + "=";
    if (!option.is_flag() && is_last) return option.name + " needs a value";
  }
  return error.what();
}

/// The build asks each program for its manual page and its completions, so they match its help.
std::string generate(const std::string& format, Command program,
                     std::span<const Command> subcommands) {
  if (format == "markdown") return markdown_reference(program, subcommands);

  bool unused = false;
  program.options.push_back({"--help", "", kHelpHelp, &unused});
  program.options.push_back({"--version", "", kVersionHelp, &unused});
  if (format == "man") return manual_page(program, subcommands, SEABATTLE_VERSION);

  std::vector<Command> commands(subcommands.begin(), subcommands.end());
  for (Command& command : commands) command.options.push_back({"--help", "", kHelpHelp, &unused});
  if (format == "bash") return bash_completion(program, commands);
  if (format == "zsh") return zsh_completion(program, commands);
  if (format == "fish") return fish_completion(program, commands);
  throw UsageError("--generate takes man, markdown, bash, zsh or fish");
}

class Parser {
 public:
  Parser(const Command& program, std::span<const Command> subcommands)
      : program_(program), subcommands_(subcommands), app_("", program.name) {
    app_.allow_windows_style_options(false);  // There too, "/bots/a" is a path.
    app_.set_help_flag("-h,--help");
    app_.add_flag("--version");
    app_.require_subcommand(0, 1);
    declare(program, app_);
    for (const Command& command : subcommands) declare(command, *app_.add_subcommand(command.name));
  }

  /// Stores the values, runs the chosen command, and gives the exit status.
  int run(const Words& arguments) {
    std::optional<std::string> mistake;
    bool wants_help = false;
    try {
      app_.parse(Words(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
      wants_help = true;
    } catch (const CLI::ParseError& error) {
      const Words stray = app_.remaining(true);
      mistake = stray.empty() ? explain(error, chosen(), arguments)
                              : explain_stray(stray.front(), chosen());
    }
    if (app_.count("--version") > 0) {
      std::cout << program_.name << " " SEABATTLE_VERSION "\n";
      return kDone;
    }
    if (wants_help) {
      std::cout << help();
      return kDone;
    }
    if (mistake) throw ArgumentError(*mistake);
    store_values(chosen(), in_subcommand() ? *app_.get_subcommand(chosen().name) : app_);
    if (chosen().run) return chosen().run();
    std::cerr << help();
    return kWrongUsage;
  }

  /// "seabattle match".
  std::string chosen_name() const {
    return in_subcommand() ? program_.name + " " + chosen().name : program_.name;
  }

 private:
  const Command& chosen() const {
    for (const Command& command : subcommands_) {
      if (app_.got_subcommand(command.name)) return command;
    }
    return program_;
  }

  bool in_subcommand() const { return &chosen() != &program_; }

  std::string help() const {
    return in_subcommand() ? subcommand_help(program_, chosen())
                           : program_help(program_, subcommands_);
  }

  const Command& program_;
  std::span<const Command> subcommands_;
  CLI::App app_;
};

}  // namespace

int run_program(const Command& program, std::span<const Command> subcommands, int argc,
                const char* const* argv) {
  platform::survive_file_size_limit();
  const Words arguments(argv + std::min(argc, 1), argv + argc);
  Parser parser(program, subcommands);
  const auto complain = [&program](const std::exception& error) {
    std::cout.flush();
    std::cerr << program.name << ": " << error.what() << '\n';
  };
  try {
    platform::prepare_standard_streams();
    int status = kDone;
    if (arguments.size() == 2 && arguments.front() == "--generate") {
      std::cout << generate(arguments.back(), program, subcommands);
    } else {
      status = parser.run(arguments);
    }
    std::cout.flush();
    if (!std::cout) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const ArgumentError& error) {
    complain(error);
    std::cerr << "See '" << parser.chosen_name() << " --help'.\n";
    return kWrongUsage;
  } catch (const UsageError& error) {
    complain(error);
    return kWrongUsage;
  } catch (const std::exception& error) {
    complain(error);
    return kAtFault;
  }
}

std::optional<Problem> Choice::operator()(const std::string& text) const {
  std::string all;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == text) {
      choose(i);
      return std::nullopt;
    }
    all += (all.empty() ? "" : ", ") + std::string(words[i]);
  }
  return Problem{"is not one of " + all};
}

Setter into_text(std::string& target) {
  return [&target](const std::string& text) -> std::optional<Problem> {
    if (text.empty()) return Problem{"is empty"};
    target = text;
    return std::nullopt;
  };
}

Setter into_list(std::vector<std::string>& target) {
  return [&target](const std::string& text) { return into_text(target.emplace_back())(text); };
}

Setter into_number(int& target, int least, int most) {
  return [&target, least, most](const std::string& text) -> std::optional<Problem> {
    const std::optional<int> number = parse_number<int>(text);
    if (!number || *number < least || *number > most) {
      return Problem{"is not a whole number from " + std::to_string(least) + " to " +
                     std::to_string(most)};
    }
    target = *number;
    return std::nullopt;
  };
}

Setter into_seed(std::optional<std::uint64_t>& target) {
  return [&target](const std::string& text) -> std::optional<Problem> {
    target = parse_number<std::uint64_t>(text);
    if (!target) return Problem{"is not a whole number from 0 to 2^64 - 1"};
    return std::nullopt;
  };
}

}  // namespace seabattle::cli
