#include "check/examples.h"
#include "corpus/file.h"
#include "corpus/text.h"

namespace selfuzz::check {

void plan_conformance(Lane& lane) {
  const std::optional<Suite> suite = lane.suite();
  if (!suite) return;
  for (const auto& file : suite->case_files()) {
    std::vector<Example> examples;
    for (corpus::Case& test : corpus::parse_selt(corpus::read_file(file), file.string())) {
      // A malformed expectation is the suite's fault, and is refused before any host is blamed.
      try {
        corpus::meets("", test.expectation);
      } catch (const std::runtime_error& error) {
        corpus::fail_at(file.string(), test.line, error.what());
      }
      examples.push_back({std::move(test), file.lexically_relative(suite->root)});
    }
    run_examples(lane, std::move(examples));
  }
}

}  // namespace selfuzz::check
