// A checkout of upstream's repository, used through its own registry, tools/impls.sh.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/command.h"
#include "model/language.h"

namespace selfuzz::harness {

class Checkout {
 public:
  // Throws std::runtime_error if the folder has no registry.
  explicit Checkout(const std::filesystem::path& root);

  const std::filesystem::path& root() const { return root_; }

  // Calls a function of the registry, as in command("impl_decimal", {"js", "/tmp/cases"}). It runs
  // from the root, so paths must be absolute. More arguments may be appended to it.
  Command command(std::string_view function, const std::vector<std::string>& arguments = {}) const;
  // Whether the registry defines a function; older ones lack the optional roles.
  bool defines(std::string_view function) const;

  // The hosts that can run now. Those that cannot are named on standard error, once. Throws
  // std::runtime_error if none can, or if one that $SEL_IMPLS asks for cannot.
  std::vector<std::string> hosts() const;
  // The hosts that the registry lists but cannot run, such as one that is not built.
  std::vector<std::string> missing_hosts() const;

 private:
  std::filesystem::path root_;
};

// The root of the checkout or source archive that a host's sources lie in. Empty if there is none.
std::filesystem::path checkout_around(const std::filesystem::path& sources);

// The version in a folder's package.json or Cargo.toml. Empty if it declares none.
std::string declared_version(const std::filesystem::path& folder);

// What a checkout's spec/builtins.json lists; nothing if it has no such file.
std::vector<model::Language::ForeignBuiltin> listed_builtins(const std::filesystem::path& root);

}  // namespace selfuzz::harness
