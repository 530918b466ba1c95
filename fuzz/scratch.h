#pragma once

#include <filesystem>
#include <optional>

#include "corpus/file.h"

namespace selfuzz::fuzz {

// A hidden folder in a campaign's own, for the logs and temporary files of its workers. It goes
// with this object, or after a kill with the next one for that campaign folder.
class Scratch {
 public:
  // Also removes what killed campaigns left. Throws std::runtime_error if it cannot be made.
  explicit Scratch(const std::filesystem::path& out);
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  // Tells other campaigns that the folder is in use.
  std::optional<corpus::FolderLock> lock_;
};

}  // namespace selfuzz::fuzz
