// Measurements of a subject that is no campaign are kept in the cache, by the digests of what went
// into them. If another process is making the same one, these wait for it.
#pragma once

#include "bench/ruler/coverage.h"
#include "bench/ruler/replay.h"

namespace selfuzz::ruler {

Score remembered_score(const Subject& subject, std::span<const Fault> faults, Judge& judge);
Coverage remembered_coverage(const Subject& subject);

}  // namespace selfuzz::ruler
