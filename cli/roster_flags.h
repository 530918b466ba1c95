#pragma once

#include <CLI/CLI.hpp>
#include <memory>

#include "harness/roster.h"

namespace selfuzz::cli {

// Gives a command --host, --batch, --checkout and --no-model. Copy it into the command's action.
class RosterFlags {
 public:
  explicit RosterFlags(CLI::App& app);

  // Call after parsing. If no flag names a host, ./selfuzz.toml may; a malformed one throws.
  harness::RosterOptions options() const;

 private:
  std::shared_ptr<harness::RosterOptions> given_ = std::make_shared<harness::RosterOptions>();
};

}  // namespace selfuzz::cli
