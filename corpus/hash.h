// xxHash (XXH3, 64 bits), which is the same on every machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace selfuzz::corpus {

uint64_t hash(std::string_view bytes, uint64_t seed = 0);

// The hash as 16 hex digits.
std::string hash_name(std::string_view bytes);

}  // namespace selfuzz::corpus
