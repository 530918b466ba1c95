// Our Rust adapter, built with cargo against one version of the host and kept in the cache. Each
// function returns the program, or throws std::runtime_error with cargo's errors.
#pragma once

#include <filesystem>
#include <string_view>

namespace selfuzz::harness {

// Needs cargo and the network only until it is built, and again when the adapter's sources change.
std::filesystem::path rust_adapter_for_release(std::string_view version);

// Takes the folder of the host's Cargo.toml. Rebuilt when the host's sources change too.
std::filesystem::path rust_adapter_for_folder(const std::filesystem::path& folder);

}  // namespace selfuzz::harness
