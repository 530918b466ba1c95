#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <map>
#include <string>

namespace selfuzz::cli {

enum ExitStatus { kNothingNew = 0, kFindings = 1, kCannotRun = 2 };

// Runs a parsed command. An exception is printed, and the status is kCannotRun.
using Action = std::function<ExitStatus()>;

// A subcommand. Defining one at namespace scope adds it to the program.
struct Command {
  // Gives the subcommand its description, options and examples.
  using Define = Action (*)(CLI::App& app);

  Command(const char* name, Define define) { all().emplace(name, define); }

  static std::map<std::string, Define>& all() {
    static std::map<std::string, Define> commands;
    return commands;
  }
};

}  // namespace selfuzz::cli
