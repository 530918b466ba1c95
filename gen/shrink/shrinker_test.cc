#include "gen/shrink/shrinker.h"

#include <gtest/gtest.h>

#include "gen/expression.h"
#include "gen/generator.h"
#include "model/opinion.h"

namespace selfuzz::gen::shrink {
namespace {

constexpr Pass kPasses[] = {Pass::sizes, Pass::structure, Pass::details, Pass::bytes,
                            Pass::faces, Pass::synonyms,  Pass::counts};

// The simplest program within reach for which the model's answer starts with `answer`.
std::string shrunk(std::string program, std::string_view answer) {
  for (bool simpler = true; simpler;) {
    simpler = false;
    const Shrinker shrinker(program);
    const Weight weight(program);
    for (const Pass pass : kPasses) {
      for (const Step& step : simpler ? std::vector<Step>() : shrinker.steps(pass)) {
        std::string candidate = shrinker.apply(step);
        simpler = Weight(candidate) < weight &&
                  model::opinion_of(candidate).line.value_or("").starts_with(answer);
        if (!simpler) continue;
        program = std::move(candidate);
        break;
      }
    }
  }
  return program;
}

TEST(Shrink, ManyProgramsComeToOne) {
  for (const char* program :
       {"total = 17;\n# why\nLEN(\"{ total / (3 - 3) }\")", "(4, 5) .> MAP(x, 7.5 / 0.00)",
        "#! observe\n#! setup Z = 0; Y = 2\nIF(TRUE, 9 / Z, Y)"}) {
    EXPECT_EQ(shrunk(program, "!E_DIV_ZERO"), "1 / 0") << program;
  }
}

TEST(Shrink, SearchesForTheCountOfARepeat) {
  const std::string program =
      shrunk("X = 5; X * (" + repeated("MAX(2, ", 3'000) + "X" + repeated(")", 3'001), "!E_DEPTH");
  const auto runs = find_runs(program);
  ASSERT_FALSE(runs.empty()) << program;
  EXPECT_LE(runs[0].count, 201);
  EXPECT_LT(compact(program)->size(), 30) << *compact(program);
}

TEST(Shrink, SearchesForANumber) {
  EXPECT_EQ(shrunk("LTB(LIST(1, 7000))", "!E_RANGE").size(),
            std::string_view("LTB(-1)").size() + 1);
}

TEST(Shrink, WorksInsidePatternsAndOnProgramsThatDoNotParse) {
  EXPECT_LE(shrunk("RMATCH('^x[0-9]{2,3}(?=y|z)+$', \"x12\")", "!E_REGEX_SYNTAX").size(), 15);
  EXPECT_EQ(shrunk("A = LIST(1, 2); JOIN(A, \"never closed)", "!E_UNTERMINATED"), "\"");
}

TEST(Shrink, StepsStayInsideAnyProgram) {
  const Generator generator({});
  Random random(2);
  for (int round = 0; round < 25; ++round) {
    std::string program = generator.fresh(random).substr(0, 300);
    if (random.one_in(3))
      program.insert(random.below(program.size()), repeated(random.pick({"(", "\xFF", "-1"}), 30));
    const Shrinker shrinker(program);
    for (const Pass pass : kPasses) {
      for (const Step& step : shrinker.steps(pass)) {
        for (const Splice& splice : step.splices) {
          ASSERT_LE(splice.span.begin, splice.span.end) << program;
          ASSERT_LE(splice.span.end, program.size()) << program;
        }
      }
    }
  }
}

TEST(Weight, AnInterpolationOutweighsItsPartWhateverItsEscapes) {
  for (const char* program : {R"("{LEFT(1, 2)}")", R"("\u{0c}\{{LEFT(1, 2)}")"})
    EXPECT_LT(Weight("LEFT(1, 2)"), Weight(program)) << program;
}

}  // namespace
}  // namespace selfuzz::gen::shrink
