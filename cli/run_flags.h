// Options that several commands read alike.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <optional>

namespace selfuzz::cli {

// A whole number with no sign. CLI11 alone would wrap "-1" around and read "010" as octal.
CLI::Validator whole_number();

// Seconds, from 90, 90s, 1.5m, 2h or 1d.
CLI::Validator duration();

// The given seed, or else a new one of a size that people can type.
uint64_t seed_or_random(const std::optional<uint64_t>& seed);

}  // namespace selfuzz::cli
