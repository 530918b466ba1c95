// Upstream's published Python packages, installed into the cache on first use and found there
// afterwards with no network. Failures throw std::runtime_error with the command and its errors.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace selfuzz::harness {

inline constexpr std::string_view kPinnedVersion = "0.10.4";

// Throws unless the text is a release number such as 0.10.4.
void require_release_number(std::string_view version);

// The interpreter itself, behind any launcher: $SELFUZZ_PYTHON, or else the first of the system's
// python3 and the one on PATH that is 3.10 or later.
const std::string& python_interpreter();

// The folder that holds the Python host's sel/.
std::filesystem::path python_package(std::string_view version = kPinnedVersion);

// The pinned source archive, checked against its hash and unpacked: the folder that holds spec/,
// conformance/, docs/ and python/.
std::filesystem::path source_archive();
// The same, but never downloaded: empty if it is not in the cache.
std::optional<std::filesystem::path> cached_source_archive();
// The same, downloaded again. If that fails, the cached copy stays.
std::filesystem::path refresh_source_archive();

}  // namespace selfuzz::harness
