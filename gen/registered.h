#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace selfuzz::gen {

// Defining one at namespace scope adds its entry to the list of its kind.
template <typename Entry>
class Registered {
 public:
  explicit Registered(const Entry& entry) {
    list().insert(std::ranges::upper_bound(list(), entry.name, {}, &Entry::name), entry);
  }

  // By name, so that a seed does not depend on the order of the files.
  static std::span<const Entry> all() { return list(); }

 private:
  static std::vector<Entry>& list() {
    static std::vector<Entry> entries;
    return entries;
  }
};

}  // namespace selfuzz::gen
