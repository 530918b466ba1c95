// Which examiner judges a program from a user.
#pragma once

#include <memory>

#include "corpus/programs.h"
#include "triage/examiner.h"

namespace selfuzz::cli {

enum class Examination : uint8_t { hosts, sql };

// By the program's directives. Throws std::runtime_error, naming its origin, if they are bad.
Examination examination_for(const corpus::Program& program);

// The roster must outlive it.
std::unique_ptr<triage::Examiner> make_examiner(Examination examination, harness::Roster& roster);

}  // namespace selfuzz::cli
