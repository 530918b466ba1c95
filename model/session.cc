#include "model/session.h"

#include "model/compile.h"
#include "model/evaluator.h"
#include "model/walks.h"

namespace selfuzz::model {
namespace {

Outcome outcome_of(const Result<Value>& result, const Meter& meter) {
  Outcome outcome{.cost = meter.cost(),
                  .bulk_cost = meter.bulk_cost(),
                  .refused_size = meter.refused_size(),
                  .custom = meter.custom()};
  if (result) {
    outcome.value = *result;
  } else if (result.error().code != kOverBudget && result.error().code != kTooLarge) {
    outcome.error = result.error();
  }
  return outcome;
}

Result<Value> run_tree(const Node& program, const Value& variables, Meter& meter,
                       Observer* observer) {
  Value value = TRY(Evaluator(variables, meter, observer).evaluate(program));
  const Status dumpable = charge_dump(value, Position(), meter);
  if (!dumpable && dumpable.error().code == "E_DEPTH") {
    meter.rests_on("a result too deep to dump fails at 0:0");
  }
  TRY(dumpable);
  return value;
}

Result<Value> run_source(std::string_view source, const Value& variables, Meter& meter,
                         Observer* observer) {
  const Node program = TRY(compile(source, meter));
  return run_tree(program, variables, meter, observer);
}

}  // namespace

Outcome Session::run(std::string_view source, uint64_t budget, Observer* observer) {
  Meter meter(budget);
  const Result<Value> result = run_source(source, variables_, meter, observer);
  return outcome_of(result, meter);
}

Outcome Session::run(const Node& program, uint64_t budget, Observer* observer) {
  Meter meter(budget);
  const Result<Value> result = run_tree(program, variables_, meter, observer);
  return outcome_of(result, meter);
}

void Session::set(std::string_view name, const Value& value) { variables_.set(name, value); }

}  // namespace selfuzz::model
