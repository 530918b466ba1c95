// The model against upstream's own suite, manifest and documentation.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "corpus/file.h"
#include "corpus/formats.h"
#include "harness/packages.h"
#include "model/builtins.h"
#include "model/opinion.h"
#include "model/stock_line.h"

namespace selfuzz::cli {
namespace {

std::string line_for_case(const corpus::Case& test_case) {
  model::Session session;
  if (test_case.setup && !session.run(*test_case.setup, model::kDefaultBudget).value) {
    return "the setup failed";
  }
  const model::Outcome outcome = session.run(test_case.source, model::kDefaultBudget);
  if (outcome.value) return model::dump(*outcome.value);
  return outcome.error ? model::batch_line(*outcome.error) : "the model abstained";
}

TEST(Conformance, TheModelPassesEveryCase) {
  size_t cases = 0;
  for (const auto& file : corpus::files_in(harness::source_archive() / "conformance")) {
    if (file.extension() != ".selt") continue;
    for (const corpus::Case& test_case :
         corpus::parse_selt(corpus::read_file(file), file.string())) {
      const std::string line = line_for_case(test_case);
      EXPECT_TRUE(corpus::meets(line, test_case.expectation))
          << test_case.name << " gave " << line.substr(0, 200);
      ++cases;
    }
  }
  EXPECT_EQ(cases, 2317U);
}

TEST(Conformance, TheModelShowsEveryDocExampleAsDocumented) {
  size_t examples = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(harness::source_archive())) {
    if (entry.path().extension() != ".md") continue;
    for (const auto& example :
         corpus::parse_doc_examples(corpus::read_file(entry), entry.path().string())) {
      EXPECT_EQ(model::stock_line(example.source, true, model::kDefaultBudget), example.shown)
          << entry.path() << ":" << example.line;
      ++examples;
    }
  }
  EXPECT_EQ(examples, 254U);
}

bool manifest_accepts(const nlohmann::json& arity, size_t count) {
  if (count < arity["min"] || (arity["max"].is_number() && count > arity["max"])) return false;
  if (arity.contains("parity")) return arity["parity"] == (count % 2 == 0 ? "even" : "odd");
  return !arity.contains("allowed") ||
         std::ranges::count(arity["allowed"], nlohmann::json(count)) > 0;
}

TEST(Conformance, TheBuiltinTableIsTheManifest) {
  const auto file = harness::source_archive() / "spec/builtins.json";
  const nlohmann::json manifest = nlohmann::json::parse(corpus::read_file(file)).at("builtins");
  EXPECT_EQ(model::builtins().size(), manifest.size());
  for (const model::Builtin& builtin : model::builtins()) {
    SCOPED_TRACE(builtin.name);
    const nlohmann::json& entry = manifest.at(std::string(builtin.name));
    EXPECT_EQ(builtin.lazy, entry.value("lazy", false));
    EXPECT_EQ(builtin.binds, entry.value("binds", false));
    EXPECT_EQ("§" + std::string(builtin.section), entry.value("spec", ""));
    for (size_t count = 0; count < 10; ++count) {
      EXPECT_EQ(builtin.accepts(count), manifest_accepts(entry["arity"], count)) << count;
    }
  }
}

}  // namespace
}  // namespace selfuzz::cli
