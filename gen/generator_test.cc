#include "gen/generator.h"

#include <gtest/gtest.h>
#include <utf8.h>

#include <algorithm>
#include <set>

#include "gen/budget.h"
#include "gen/expression.h"
#include "model/opinion.h"
#include "model/parser.h"

namespace selfuzz::gen {
namespace {

std::vector<std::string> fresh_programs(uint64_t seed, size_t count,
                                        const model::Language& language = {}) {
  const Generator generator(language);
  Random random(seed);
  std::vector<std::string> programs(count);
  for (std::string& program : programs) program = generator.fresh(random);
  return programs;
}

class Reach final : public model::Observer {
 public:
  void enter(const model::Node&) override {}
  void leave(const model::Node& node, const model::Value* value) override {
    if (value != nullptr || node.text == "ABORT") {
      if (node.kind == model::NodeKind::call) builtins.insert(node.text);
      operators.insert(node.op);
    }
  }
  std::set<std::string> builtins;
  std::set<model::Op> operators;
};

TEST(Generator, RepeatsForASeedAndDiffersBetweenSeeds) {
  EXPECT_EQ(fresh_programs(0, 300), fresh_programs(0, 300));
  EXPECT_NE(fresh_programs(0, 300), fresh_programs(1, 300));
}

TEST(Generator, GetsAValueFromEveryBuiltinAndOperatorAndMostPrograms) {
  Reach reach;
  size_t values = 0;
  const auto programs = fresh_programs(1, 8'000);
  for (const std::string& program : programs) {
    const auto line = model::opinion_of(program, 50'000, &reach).line;
    values += line && !line->starts_with('!') ? 1 : 0;
  }
  for (const model::Builtin& builtin : model::builtins()) {
    EXPECT_TRUE(reach.builtins.contains(std::string(builtin.name))) << builtin.name;
  }
  for (const model::Operator& op : model::operators()) {
    EXPECT_TRUE(reach.operators.contains(op.op)) << op.spelling;
  }
  EXPECT_GT(values, programs.size() / 2);
}

TEST(Generator, EveryRecipeMakesValidUtf8FromValidUtf8) {
  const Generator generator({});
  Random random(2);
  for (const Recipe& recipe : generator.recipes()) {
    size_t made = 0;
    for (int round = 0; round < (is_ladder(recipe.budget) ? 30 : 200); ++round) {
      const auto program = generator.make(recipe, generator.fresh(random), random);
      if (!program) continue;
      ++made;
      ASSERT_TRUE(utf8::is_valid(program->begin(), program->end()))
          << recipe.name << ": " << *program;
    }
    EXPECT_GT(made, 0) << recipe.name;
  }
}

TEST(Generator, MutatesAnyBytes) {
  const Generator generator({});
  Random random(3);
  size_t made = 0;
  for (int round = 0; round < 4'000; ++round) {
    std::string input = generator.fresh(random);
    input.resize(random.below(input.size() + 1));
    for (size_t edits = random.below(3); edits > 0 && !input.empty(); --edits) {
      input[random.below(input.size())] = static_cast<char>(random.bits());
    }
    const Recipe& recipe = random.pick(generator.recipes());
    if (recipe.mutator != nullptr && generator.make(recipe, input, random)) ++made;
    if (generator.cross(input, generator.fresh(random), random)) ++made;
  }
  EXPECT_GT(made, 100);
}

TEST(Generator, KeepsToAnOlderLanguage) {
  const model::Language old{
      .modelled = false,
      .missing = {"LIST", "RECORD", "LINK", "LINK_LEFT", "SORT", "NULL", "??", "???", ".>"}};
  for (const std::string& program : fresh_programs(4, 2'000, old)) {
    const auto tree = model::parse(program);
    if (!tree || program.contains('"') || program.contains('#') || program.contains('\'')) continue;
    for (const char* word : {"LIST(", "RECORD(", "LINK(", "SORT(", "NULL ", "??", ".>"}) {
      ASSERT_FALSE(program.contains(word)) << program;
    }
  }
}

TEST(Generator, CallsABuiltinThatOnlyTheHostsKnow) {
  const auto programs = fresh_programs(5, 500, {.foreign = {{"SQUARE", 1, 2}}});
  EXPECT_TRUE(std::ranges::any_of(
      programs, [](const std::string& program) { return program.contains("SQUARE("); }));
}

TEST(Generator, DeepensDataAndMostlyKeepsTheAnswer) {
  const Generator generator({});
  const Recipe& deepen = *std::ranges::find(generator.recipes(), "deepen", &Recipe::name);
  Random random(7);
  size_t kept = 0;
  for (int round = 0; round < 40; ++round) {
    const auto program =
        generator.make(deepen, "LIST(LIST(4), 5) .> FILTER(_ > 3) .> COUNT()", random);
    ASSERT_TRUE(program && program->contains(repeated("[1]", 190)));
    kept += model::opinion_of(*program).line.value_or("").starts_with('t') ? 1 : 0;
  }
  EXPECT_GT(kept, 30);
}

TEST(Generator, PumpsToBothSidesOfTheDepthCap) {
  const Generator generator({});
  const Recipe& pump = *std::ranges::find(generator.recipes(), "pump", &Recipe::name);
  Random random(6);
  size_t too_deep = 0;
  size_t just_within = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string program = generator.make(pump, "1 + 2", random).value_or("");
    const std::string line = model::opinion_of(program, kOrdinaryBudget).line.value_or("");
    too_deep += line.starts_with("!E_DEPTH") ? 1 : 0;
    just_within += program.size() > 400 && line.starts_with('t') ? 1 : 0;
  }
  EXPECT_GT(too_deep, 10);
  EXPECT_GT(just_within, 10);
}

}  // namespace
}  // namespace selfuzz::gen
