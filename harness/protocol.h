// The adapter protocol's three messages; docs/hosts.md specifies them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/host.h"

namespace selfuzz::harness {

struct Greeting {
  // No name; the version and origin may be empty.
  HostInfo info;
  // Whether, started with --fork, it answers each request in a fork of itself.
  bool forks = false;
};

// Empty if the line is no greeting, or does not offer `run`.
std::optional<Greeting> parse_greeting(std::string_view line);

std::string format_request(uint64_t number, const Request& request, bool all_coverage);

// Empty unless the line is a well-formed answer to the request of that number.
std::optional<Answer> parse_answer(std::string_view line, uint64_t number);

}  // namespace selfuzz::harness
