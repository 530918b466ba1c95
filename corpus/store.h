#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace selfuzz::corpus {

// A folder of plain programs, each named HASH.sel. Several processes may use it at once. A file
// that someone adds under any other name is read too. A failure to write throws.
class Store {
 public:
  explicit Store(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path path_of(std::string_view program) const;

  // False if it was already there. Replaces a damaged copy.
  bool add(std::string_view program) const;
  void remove(std::string_view program) const;

  // In the order of their file names. A file that cannot be read, or that is named by a hash other
  // than its own, is skipped with a line added to `damaged`.
  std::vector<std::string> load(std::vector<std::string>* damaged = nullptr) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace selfuzz::corpus
