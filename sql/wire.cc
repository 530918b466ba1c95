#include "sql/wire.h"

namespace selfuzz::sql {

Json encode(const model::Value& value) {
  switch (value.kind()) {
    case model::Kind::text:
      return value.scalar();
    case model::Kind::boolean:
      return value.is_true();
    case model::Kind::bin:
      return {{"bin", std::vector<uint8_t>(value.scalar().begin(), value.scalar().end())}};
    case model::Kind::none:
      break;
  }
  if (value.is_null()) return nullptr;
  Json children = Json::array();
  for (size_t index = 0; index < value.size(); ++index) {
    Json child = encode(value.child(index));
    children.push_back(value.is_list() ? std::move(child)
                                       : Json::array({value.key(index), std::move(child)}));
  }
  return {{value.is_list() ? "list" : "record", std::move(children)}};
}

model::Value decode(const Json& data) {
  if (data.is_null()) return {};
  if (data.is_boolean()) return model::Value::boolean(data.get<bool>());
  if (data.is_string()) return model::Value::text(data.get<std::string>());
  if (data.contains("bin")) {
    const auto bytes = data.at("bin").get<std::vector<uint8_t>>();
    return model::Value::bin({bytes.begin(), bytes.end()});
  }
  model::Value parent;
  for (const Json& pair : data.at("record"))
    parent.set(pair.at(0).get<std::string>(), decode(pair.at(1)));
  return parent;
}

}  // namespace selfuzz::sql
