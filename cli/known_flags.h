#pragma once

#include <CLI/CLI.hpp>
#include <filesystem>
#include <memory>
#include <vector>

namespace selfuzz::cli {

// Gives a command --known and --no-known. Copy it into the command's action.
class KnownFlags {
 public:
  explicit KnownFlags(CLI::App& app);

  // Call after parsing. The shipped file, ./selfuzz-known.toml if there is one, and each file
  // named; under --no-known, none.
  std::vector<std::filesystem::path> files() const;

 private:
  struct Given {
    std::vector<std::filesystem::path> files;
    bool none = false;
  };
  std::shared_ptr<Given> given_ = std::make_shared<Given>();
};

}  // namespace selfuzz::cli
