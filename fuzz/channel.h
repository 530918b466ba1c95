// What a worker process tells the campaign: one line of JSON for each message, through a pipe.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "corpus/finding.h"
#include "corpus/run_record.h"

namespace selfuzz::fuzz {

// Why the worker cannot go on.
struct Failure {
  std::string cause;
};

using Message = std::variant<corpus::Progress, corpus::Finding, Failure>;

// Gives up silently if the reader is gone: the worker is about to be killed then.
void send_message(int descriptor, const Message& message);
Message parse_message(std::string_view line);

}  // namespace selfuzz::fuzz
