#pragma once

#include <string_view>

#include "model/meter.h"
#include "model/syntax.h"

namespace selfuzz::model {

// parse(), paying for the source and for the analysis of its literal patterns.
Result<Node> compile(std::string_view source, Meter& meter);

}  // namespace selfuzz::model
