#pragma once

#include <cstdint>

namespace selfuzz::fuzz {

// How programs are made. The last two are yardsticks for the first.
enum class Strategy : uint8_t {
  guided,
  // The same generator, with no corpus, screening or reward.
  blind,
  // libFuzzer's own byte mutations, with the dictionary.
  bytes,
};

}  // namespace selfuzz::fuzz
