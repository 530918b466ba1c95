#include "check/rehearsal.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "model/session.h"
#include "model/stock_line.h"

namespace selfuzz::check {
namespace {

// The setup may end in a comment, or in a `;` of its own.
std::string pasted_prefix(const Example& example) {
  return *example.test.setup + (example.test.setup->ends_with(';') ? "\n" : "\n;\n");
}

}  // namespace

Rehearsal rehearse(const Example& example, uint64_t budget) {
  model::Session session;
  model::Outcome outcome;
  if (example.test.setup) outcome = session.run(*example.test.setup, budget);
  Rehearsal rehearsal{.cost = outcome.cost};
  if (!example.test.setup || outcome.value) {
    outcome = session.run(example.test.source, budget);
    rehearsal.cost += outcome.cost;
  }
  rehearsal.line = model::stock_line(outcome, example.shown);
  return rehearsal;
}

std::optional<std::string> pasted_source(const Example& example, const Rehearsal& rehearsal,
                                         uint64_t budget) {
  Example pasted{.test = {.source = pasted_prefix(example) + example.test.source}};
  const auto line = rehearse(pasted, budget).line;
  if (!line || unpasted_line(example, *line) != rehearsal.line) return std::nullopt;
  return std::move(pasted.test.source);
}

std::string unpasted_line(const Example& example, std::string line) {
  const size_t at = line.find('@');
  if (!line.starts_with("!E_") || at == std::string::npos) return line;
  int number = 0;
  const char* rest = std::from_chars(&line[at + 1], line.c_str() + line.size(), number).ptr;
  // Line 0 is no position, and one within the setup must not pass for one within the source.
  if (number == 0) return line;
  const auto shift = std::ranges::count(pasted_prefix(example), '\n');
  if (number <= shift) return fmt::format("!SETUP {}", line.substr(1));
  return fmt::format("{}@{}{}", line.substr(0, at), number - shift, rest);
}

}  // namespace selfuzz::check
