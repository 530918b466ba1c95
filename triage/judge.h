// Who is wrong, and how. Blame rests on the model or on a law, never on a majority.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "triage/pace.h"
#include "triage/verdict.h"

namespace selfuzz::triage {

using Hosts = std::span<const harness::HostInfo>;

// A crash, a hang or a `!HOST` line, or else a difference between hosts or with the model.
std::optional<Verdict> judge_answers(const Trial& trial, Hosts hosts);

// A host whose value or error code is another for `rewritten`, the same program under a law.
std::optional<Verdict> judge_rewrite(const Trial& trial, const Trial& rewritten,
                                     std::string_view law, Hosts hosts);

// A host whose observation breaks the law of SPEC section 8, which needs no second opinion.
std::optional<Verdict> judge_dependencies(const Trial& trial, Hosts hosts);

// A host that is orders of magnitude slower than usual. With `slow_seconds` below the default, also
// a tentative verdict on one that is less so.
std::optional<Verdict> judge_pace(const Trial& trial, const Pace& pace,
                                  const harness::RunOptions& options, Hosts hosts);

// What Pace counts for a trial.
inline uint64_t work_of(const Trial& trial) { return trial.opinion->cost + trial.program.size(); }

}  // namespace selfuzz::triage
