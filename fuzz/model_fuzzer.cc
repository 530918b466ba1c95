// Fuzzes the model alone, in process: on any bytes it must not crash, and a program must mean the
// same once it has been printed.

#include <cstdint>
#include <string>
#include <string_view>

#include "fuzz/require.h"
#include "model/opinion.h"
#include "model/parser.h"
#include "model/printer.h"

namespace selfuzz::fuzz {
namespace {

constexpr uint64_t kModelFuzzerBudget = 50'000;

// The answer without its position, which printing moves.
std::string meaning_of(const model::Node& program) {
  const model::Outcome outcome = model::Session().run(program, kModelFuzzerBudget);
  if (outcome.value) return model::dump(*outcome.value);
  return outcome.error ? std::string(outcome.error->code) : "";
}

void check_model(std::string_view source) {
  const model::Opinion opinion = model::opinion_of(source, kModelFuzzerBudget);
  require(!(opinion.over_budget && opinion.line), "it abstains when over budget");
  for (const model::Span span : model::rough_tokens(source)) {
    require(span.begin < span.end && span.end <= source.size(), "tokens lie within the source");
  }
  const auto tree = model::parse(source);
  if (!tree) return;
  const std::string printed = model::print(*tree);
  const auto again = model::parse(printed);
  require(again && model::print(*again) == printed, "a printed tree parses to itself");
  require(meaning_of(*tree) == meaning_of(*again), "printing keeps the meaning");
}

}  // namespace
}  // namespace selfuzz::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  selfuzz::fuzz::check_model({reinterpret_cast<const char*>(data), size});
  return 0;
}
