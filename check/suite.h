// Upstream's conformance cases and documentation.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "check/hosts.h"
#include "check/options.h"

namespace selfuzz::check {

// A checkout, or the source archive.
struct Suite {
  std::filesystem::path root;

  // Both are sorted.
  std::vector<std::filesystem::path> case_files() const;
  std::vector<std::filesystem::path> markdown_files() const;
  // Of the names and contents of all those.
  uint64_t hash() const;
};

// Our own source tree. An installed copy has no Markdown in it.
Suite own_sources();

// Takes the folder that the options name, or else the first checkout that a host lies in, or else
// the pinned suite.
class SuiteFinder {
 public:
  SuiteFinder(const Options& options, const Hosts& hosts);

  // Looks once. Empty if it is the pinned suite, under Fetch::offline. Throws std::runtime_error if
  // that is missing or damaged, and cannot or may not be downloaded.
  const std::optional<Suite>& find();

 private:
  Fetch fetch_;
  std::optional<Suite> suite_;
};

// The files with that extension in a folder and below it, sorted. None if there is no such folder.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                               std::string_view extension);

}  // namespace selfuzz::check
