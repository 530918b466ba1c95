#pragma once

#include <stdexcept>
#include <string>

#include "corpus/file.h"
#include "corpus/paths.h"

namespace selfuzz::harness {

// For tests: a temporary copy of the Python oracle with `before` replaced. Throws if it is not
// there.
class PlantedOracle {
 public:
  PlantedOracle(const std::string& before, const std::string& after) {
    std::string text = corpus::read_file(corpus::data_path("decimal/oracle.py"));
    if (!text.contains(before)) throw std::runtime_error("the oracle has no " + before);
    corpus::write_atomically(script(), text.replace(text.find(before), before.size(), after));
  }

  std::filesystem::path script() const { return folder_.path() / "oracle.py"; }

 private:
  corpus::TemporaryFolder folder_;
};

}  // namespace selfuzz::harness
