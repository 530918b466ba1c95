#include "corpus/hash.h"

#include <fmt/core.h>
#include <xxhash.h>

namespace selfuzz::corpus {

uint64_t hash(std::string_view bytes, uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string hash_name(std::string_view bytes) { return fmt::format("{:016x}", hash(bytes)); }

}  // namespace selfuzz::corpus
