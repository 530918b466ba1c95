// Whole SQL programs, with their directives.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gen/sql/dialect.h"

namespace selfuzz::gen::sql {

// Loading tables costs a server as much as several queries, so this many programs share theirs.
inline constexpr size_t kProgramsPerBlock = 24;

// Expressions and pipelines over the same rows. The same arguments give the same programs.
std::vector<std::string> generate_block(uint64_t seed, uint64_t block, Target target);

}  // namespace selfuzz::gen::sql
