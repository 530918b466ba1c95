// The differential target for ClusterFuzz and for plain libFuzzer. See docs/continuous.md.
#include <cstdint>

#include "corpus/paths.h"
#include "fuzz/solo_target.h"

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  static selfuzz::fuzz::SoloTarget target(selfuzz::corpus::program_folder());
  selfuzz::fuzz::install_target(target);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return selfuzz::fuzz::test_one_input(data, size);
}
