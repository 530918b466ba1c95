#pragma once

#include <optional>
#include <string>
#include <vector>

#include "corpus/file.h"

namespace selfuzz::harness {

// Replaces `before` with `after` in one file of the Python host.
struct HostEdit {
  // Relative to sel/, such as "builtins/text.py".
  std::filesystem::path file;
  std::string before;
  std::string after;
  // The byte at which `before` starts. Without it, `before` must occur exactly once.
  std::optional<size_t> offset;
};

// A temporary copy of the pinned Python host with faults planted in it.
class PlantedHost {
 public:
  // Makes the edits in order. Throws std::runtime_error if one does not apply.
  explicit PlantedHost(const std::vector<HostEdit>& edits);

  // Holds sel/.
  const std::filesystem::path& folder() const { return folder_.path(); }
  // For --host or RosterOptions::hosts: NAME=python:FOLDER.
  std::string host_option(std::string_view name = "planted") const;

 private:
  corpus::TemporaryFolder folder_;
};

}  // namespace selfuzz::harness
