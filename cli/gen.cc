#include <fmt/core.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/run_flags.h"
#include "corpus/formats.h"
#include "gen/budget.h"
#include "gen/generator.h"
#include "model/opinion.h"

namespace selfuzz::cli {
namespace {

struct GenArguments {
  std::optional<uint64_t> seed;
  uint64_t count = 1'000;
  std::string family;
};

// A stock runner has no time limit and reads no directives.
bool suits_stock_runners(const std::string& program, uint64_t budget) {
  return !program.empty() && corpus::fits_selc(program) && !program.starts_with("#!") &&
         !model::opinion_of(program, budget).over_budget;
}

const gen::Recipe& recipe_named(const gen::Generator& generator, std::string_view name) {
  std::string names;
  for (const gen::Recipe& recipe : generator.recipes()) {
    if (recipe.family == nullptr) continue;
    if (recipe.name == name) return recipe;
    names += fmt::format(" {}", recipe.name);
  }
  throw std::runtime_error(fmt::format("no family '{}'; there are:{}", name, names));
}

ExitStatus run_gen(const GenArguments& given) {
  const gen::Generator generator({});
  const gen::Recipe* recipe =
      given.family.empty() ? nullptr : &recipe_named(generator, given.family);
  Random random(seed_or_random(given.seed));
  for (uint64_t printed = 0; printed < given.count;) {
    const std::string program =
        recipe ? generator.make(*recipe, "", random).value_or("") : generator.fresh(random);
    if (!suits_stock_runners(program, recipe ? recipe->budget : gen::kOrdinaryBudget)) continue;
    fmt::print("{}", corpus::format_selc_record(++printed, program));
  }
  return kNothingNew;
}

Action define_gen(CLI::App& app) {
  app.description("Print generated programs as a corpus in upstream's format");
  app.footer(R"(Examples:
  selfuzz gen --seed 1 --count 5000 > corpus.selc
  selfuzz gen --family joins --count 10)");
  const auto given = std::make_shared<GenArguments>();
  app.add_option("--seed", given->seed, "The same seed gives the same programs [random]")
      ->transform(whole_number());
  app.add_option("--count", given->count, "Programs to print [1000]")->transform(whole_number());
  app.add_option("--family", given->family, "One family only [all but the ladders]")
      ->type_name("NAME");
  return [=] { return run_gen(*given); };
}

const Command kGen("gen", define_gen);

}  // namespace
}  // namespace selfuzz::cli
