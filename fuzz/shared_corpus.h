#pragma once

#include <filesystem>
#include <string>
#include <unordered_set>
#include <vector>

#include "corpus/store.h"

namespace selfuzz::fuzz {

// One worker's view of a corpus folder that other workers, and other campaigns, add to as well.
class SharedCorpus {
 public:
  // `loaded` is what the caller has read from it already.
  SharedCorpus(const std::filesystem::path& folder, const std::vector<std::string>& loaded);

  void add(const std::string& program);
  // What others have added since the last call.
  std::vector<std::string> news();
  size_t size() const { return seen_.size(); }

 private:
  corpus::Store store_;
  // File names.
  std::unordered_set<std::string> seen_;
};

}  // namespace selfuzz::fuzz
