// The rule set in data/shipment.sel, on the contexts in data/shipments.json.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "check/examples.h"
#include "check/probes.h"
#include "corpus/file.h"
#include "corpus/paths.h"
#include "gen/expression.h"

namespace selfuzz::check {
namespace {

using Context = nlohmann::ordered_json;

// The probe words that build it with the host's constructors.
std::string words_building(const Context& data) {
  if (data.is_boolean()) return data.dump() + "\tbool";
  if (data.is_number()) return fmt::format("'{}\tinteger\tint", data.dump());
  if (data.is_string()) return fmt::format("'{}\ttext", data.get<std::string>());
  std::string words = data.is_array() ? "empty" : "none";
  for (const auto& [key, child] : data.items()) {
    words += data.is_array() ? fmt::format("\t{}\tappend", words_building(child))
                             : fmt::format("\t'{}\t{}\tset", key, words_building(child));
  }
  return data.is_array() ? words + "\tlist" : words;
}

// The same as assignments, for the model and for hosts that take no probes.
std::string statements_assigning(const std::string& target, const Context& data) {
  if (data.is_boolean())
    return fmt::format("{} = {};", target, data.get<bool>() ? "TRUE" : "FALSE");
  if (data.is_number()) return fmt::format("{} = {};", target, data.dump());
  if (data.is_string())
    return fmt::format("{} = {};", target, gen::text_literal(data.get<std::string>()).text);
  std::string statements;
  size_t position = 0;
  for (const auto& [key, child] : data.items()) {
    const std::string index =
        data.is_array() ? std::to_string(++position) : gen::text_literal(key).text;
    statements +=
        statements_assigning(target.empty() ? key : fmt::format("{}[{}]", target, index), child);
  }
  return statements;
}

}  // namespace

void plan_e2e(Lane& lane) {
  const std::string rules = corpus::read_file(corpus::data_path("check/data/shipment.sel"));
  const Context data =
      Context::parse(corpus::read_file(corpus::data_path("check/data/shipments.json")));
  const std::string compiling = fmt::format("'{}\tcompile", rules);
  std::vector<Example> examples;
  for (const auto& [name, scenario] : data.at("scenarios").items()) {
    Context context = data.at("context");
    context.merge_patch(scenario.at("changes"));
    examples.push_back(
        {.test = {.name = name,
                  .setup = statements_assigning("", context),
                  .source = rules,
                  .expectation = scenario.at("expect")},
         .probe = fmt::format("{}\t{}\trun\tdump", compiling, words_building(context))});
  }
  run_examples(lane, std::move(examples));
  run_probes(lane, {{"dependencies", compiling + "\tdependencies", data.at("dependencies")}});
}

}  // namespace selfuzz::check
