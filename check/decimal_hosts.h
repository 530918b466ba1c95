// Holds hosts to the answers on which both oracles agree.
#pragma once

#include <span>
#include <string_view>

#include "check/decimal_report.h"
#include "decimal/calculation.h"
#include "harness/roster.h"

namespace selfuzz::check {

// Runs each calculation by every route, on the hosts and the model. The oracles know no positions,
// so an error's position is held to the model's, where the roster uses the model.
void run_decimal_programs(std::span<const decimal::Calculation> calculations,
                          harness::Roster& roster, DecimalReport& report);

// Gives oracle lines to the impl_decimal of each host of a checkout.
void run_decimal_checkers(std::string_view oracle_lines, const std::filesystem::path& checkout,
                          DecimalReport& report);

}  // namespace selfuzz::check
