#include "command_line/usage.h"

#include <fcntl.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "base/text.h"
#include "command_line/completion.h"
#include "command_line/manual.h"

namespace seabattle::cli {
namespace {

constexpr const char* kHelpHelp = "Print this help";
constexpr const char* kVersionHelp = "Print the version";

void declare(const Option& option, CLI::App& app) {
  if (bool* const* flag = std::get_if<bool*>(&option.target)) {
    app.add_flag(option.name, **flag, option.help);
    return;
  }
  const auto store = [&option](const CLI::results_t& values) {
    for (const std::string& value : values) {
      if (const std::optional<Problem> problem = std::get<Setter>(option.target)(value)) {
        throw CLI::ValidationError(option.name, in_quotes(value) + " " + problem->text);
      }
    }
    return true;
  };
  CLI::Option* declared = app.add_option(option.name, store, option.help);
  declared->type_name(option.value)->required(option.required);
  if (option.repeated) declared->expected(1, -1)->allow_extra_args()->take_all();
}

void declare(const Command& command, CLI::App& app) {
  app.footer(command.footer);
  app.get_formatter()->label("REQUIRED", "");
  app.get_formatter()->label("Positionals", "Arguments");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->column_width(28);
  for (const Option& option : command.options) declare(option, app);
}

/// CLI11 lists stray arguments backwards, and calls a missing value "1 required N missing".
std::string explain(const CLI::ParseError& error, const std::vector<std::string>& stray,
                    bool wants_command) {
  std::string text = error.what();
  if (!stray.empty()) {
    const std::string word = in_quotes(stray.front());
    if (stray.front().starts_with('-')) return "there is no option " + word;
    return wants_command
               ? "there is no command " + word
               : word + " is an argument too many; words that belong together need quotes";
  }
  if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) == nullptr) return text;
  const std::string option = text.substr(0, text.find(':'));
  if (text.ends_with(" missing")) return option + " needs a value";
  return text.find("At Most") == std::string::npos ? text : option + " is given more than once";
}

/// A closed stream's number would go to the next file that is opened, and a record would get what
/// is printed. The stand-ins are opened the wrong way round, so that using them still fails.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

/// The build asks each program for its manual page and its completions, so they match its help.
std::string generate(const std::string& format, Command program,
                     std::span<const Command> subcommands) {
  bool unused = false;
  program.options.push_back({"--help", "", kHelpHelp, &unused});
  program.options.push_back({"--version", "", kVersionHelp, &unused});
  if (format == "man") return manual_page(program, subcommands, SEABATTLE_VERSION);

  std::vector<Command> commands(subcommands.begin(), subcommands.end());
  for (Command& command : commands) command.options.push_back({"--help", "", kHelpHelp, &unused});
  if (format == "bash") return bash_completion(program, commands);
  if (format == "zsh") return zsh_completion(program, commands);
  if (format == "fish") return fish_completion(program, commands);
  throw UsageError("--generate takes man, bash, zsh or fish");
}

}  // namespace

int run_program(const Command& program, std::span<const Command> subcommands, int argc,
                const char* const* argv) {
  occupy_closed_streams();
  CLI::App app(program.summary, program.name);
  app.set_help_flag("-h,--help", kHelpHelp);
  app.set_version_flag("--version", program.name + " " SEABATTLE_VERSION, kVersionHelp);
  app.require_subcommand(0, 1);
  declare(program, app);
  for (const Command& command : subcommands) {
    declare(command, *app.add_subcommand(command.name, command.summary)->group("Commands"));
  }

  const auto chosen = [&] {
    for (const Command& command : subcommands) {
      if (app.got_subcommand(command.name)) return &command;
    }
    return &program;
  };
  const auto complain = [&](const std::string& text) {
    std::cout.flush();
    std::cerr << program.name << ": " << text << '\n';
  };
  try {
    if (argc == 3 && std::string_view(argv[1]) == "--generate") {
      std::cout << generate(argv[2], program, subcommands);
      return std::cout.flush() ? kDone : kAtFault;
    }
    app.parse(argc, argv);
    // A file that may grow no further is then an error that can be explained, and not a signal.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    if (!chosen()->run) {
      std::cerr << app.help();
      return kWrongUsage;
    }
    const int status = chosen()->run();
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    complain(explain(error, app.remaining(true), !chosen()->run));
    std::cerr << "See '" << program.name << (chosen() == &program ? "" : " " + chosen()->name)
              << " --help'.\n";
    return kWrongUsage;
  } catch (const UsageError& error) {
    complain(error.what());
    return kWrongUsage;
  } catch (const std::exception& error) {
    complain(error.what());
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
