#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace selfuzz::check {

struct Manifest {
  // Relative to the checkout.
  std::string file;
  // Empty if it ought to declare one and does not.
  std::string version;
};

// The files of a checkout that declare SEL's version. Throws std::runtime_error for a malformed
// one.
std::vector<Manifest> read_manifests(const std::filesystem::path& root);

}  // namespace selfuzz::check
