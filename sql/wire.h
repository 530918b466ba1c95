// SEL values as the JSON that adapters read and write.
#pragma once

#include <nlohmann/json.hpp>

#include "model/value.h"

namespace selfuzz::sql {

using Json = nlohmann::json;

Json encode(const model::Value& value);
// Throws Json::exception on anything that encode() would not make.
model::Value decode(const Json& data);

}  // namespace selfuzz::sql
