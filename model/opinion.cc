#include "model/opinion.h"

#include "model/compile.h"
#include "model/dependencies.h"
#include "model/directives.h"
#include "model/meter.h"
#include "model/walks.h"

namespace selfuzz::model {
namespace {

// Adds an outcome to the meter, which fails if that run was cut short.
Status account(const Outcome& outcome, Meter& meter) {
  meter.rests_on(outcome.custom);
  if (outcome.refused_size) meter.refuse_size({});
  TRY(meter.charge(outcome.cost, outcome.bulk_cost));
  if (!outcome.value && !outcome.error) return fail(kTooLarge, {});
  return {};
}

void mark_nulls(const Value& value, std::string& marks) {
  if (value.kind() == Kind::none && value.size() == 0) marks += value.is_null() ? 'N' : 'E';
  for (size_t i = 0; i < value.size(); ++i) mark_nulls(value.child(i), marks);
}

// A field holds its own error, but running out of budget ends the whole answer.
Result<std::string> failed_field(const Error& error) {
  if (error.code == kOverBudget) return std::unexpected(error);
  return batch_line(error);
}

Result<std::string> variables_field(const Value& variables, Meter& meter) {
  const Status dumpable = charge_dump(variables, Position(), meter);
  return dumpable ? dump(variables) : failed_field(dumpable.error());
}

Result<std::string> dependencies_field(const Node& program, Meter& meter) {
  const auto names = dependencies(program, meter);
  if (!names) return failed_field(names.error());
  std::string field;
  for (const std::string_view name : *names) field.append(field.empty() ? "" : ",").append(name);
  return field;
}

// An error is the whole line.
Result<std::string> answer(const Directives& directives, Meter& meter, Observer* observer) {
  Session session;
  if (directives.setup) {
    const Outcome setup = session.run(*directives.setup, meter.remaining());
    TRY(account(setup, meter));
    if (setup.error) return std::unexpected(*setup.error);
  }
  const Node program = TRY(compile(directives.source, meter));
  const Outcome outcome = session.run(program, meter.remaining(), observer);
  TRY(account(outcome, meter));
  std::string line = outcome.value ? dump(*outcome.value) : batch_line(*outcome.error);
  if (!directives.observe) return line;

  std::string nulls;
  if (outcome.value) mark_nulls(*outcome.value, nulls);
  if (nulls.contains('E')) meter.rests_on("an empty list is not NULL");
  const std::string variables = TRY(variables_field(session.variables(), meter));
  const std::string names = TRY(dependencies_field(program, meter));
  // A second run must give the same answer, so the model only pays for it.
  TRY(meter.charge(outcome.cost, outcome.bulk_cost));
  return line + "\tnulls=" + nulls + "\tvariables=" + variables + "\tdependencies=" + names +
         "\tagain=" + line;
}

}  // namespace

Opinion opinion_of(std::string_view program, uint64_t budget, Observer* observer) {
  Meter meter(budget);
  Result<std::string> line = answer(split_directives(program), meter, observer);
  Opinion opinion{.over_budget = meter.cost() > budget,
                  .cost = meter.cost(),
                  .bulk_cost = meter.bulk_cost(),
                  .refused_size = meter.refused_size(),
                  .custom = meter.custom()};
  if (line) {
    opinion.line = std::move(*line);
  } else if (line.error().code != kOverBudget && line.error().code != kTooLarge) {
    opinion.line = batch_line(line.error());
  }
  return opinion;
}

}  // namespace selfuzz::model
