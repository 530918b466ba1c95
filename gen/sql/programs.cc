#include "gen/sql/programs.h"

#include <fmt/core.h>

#include "gen/sql/expressions.h"
#include "gen/sql/pipelines.h"
#include "gen/sql/values.h"
#include "model/directives.h"
#include "model/text.h"

namespace selfuzz::gen::sql {
namespace {

std::string generate_expression(Random& random, Target target) {
  ExpressionWriter writer(random, target, !target.stock);
  Scope scope;
  if (!target.stock) {
    for (const Column& column : tables()[0].columns)
      scope.push_back({model::ascii_upper(column.name), column.type()});
    if (random.one_in(6))
      scope.insert(scope.end(),
                   {{"RATE", Type::number}, {"WORD", Type::text}, {"OCTETS", Type::bytes}});
  }
  std::string helpers;
  for (int number = 1; random.one_in(number == 1 ? 16 : 3); ++number) {
    const Type type = writer.any_type();
    const std::string name = fmt::format("HELPER{}", number);
    helpers += fmt::format("{} = {}; ", name, writer.write(type, random.pick({0, 1, 1}), scope));
    scope.insert(scope.end(), 4, {name, type});
  }
  using enum Type;
  const Type type = random.pick({boolean, boolean, boolean, boolean, boolean, number, number,
                                 number, text, text, text, text, count, bytes});
  return helpers + writer.write(type, random.pick({1, 1, 2, 2, 3}), scope);
}

}  // namespace

std::vector<std::string> generate_block(uint64_t seed, uint64_t block, Target target) {
  Random random(Random(Random(seed).bits() + block).bits() + static_cast<uint64_t>(target.dialect));
  model::Directives directives;
  if (!target.stock) directives.setup = generate_tables(random);
  std::vector<std::string> programs;
  while (programs.size() < kProgramsPerBlock) {
    Target own = target;
    own.strict = !target.stock && random.one_in(40);
    directives.sql = directive_of(own);
    // The stock runners bind no column, so their expressions say little.
    directives.source = random.percent(target.stock ? 75 : 35)
                            ? generate_pipeline(random, target)
                            : generate_expression(random, target);
    programs.push_back(model::join_directives(directives));
  }
  return programs;
}

}  // namespace selfuzz::gen::sql
