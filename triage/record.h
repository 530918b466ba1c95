#pragma once

#include "corpus/finding.h"
#include "triage/cause.h"
#include "triage/verdict.h"

namespace selfuzz::triage {

// The record of an examined trial. Its id and needs are the cause's.
corpus::Finding record_of(const Trial& trial, const Cause& cause, const harness::Roster& roster);

// Puts a trial's program, answers and verdict, if any, in a record, and keeps its identity.
void show_in(corpus::Finding& finding, const Trial& trial, const harness::Roster& roster);

}  // namespace selfuzz::triage
