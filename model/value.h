#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace selfuzz::model {

enum class Kind : uint8_t { none, text, bin, boolean };

// A handle to a SEL value: copying the handle aliases the value, as a variable read does.
class Value {
 public:
  Kind kind() const;
  // UTF-8 for TEXT, the bytes for BIN, else empty.
  std::string_view scalar() const;
  bool is_true() const;
  // False for the empty list.
  bool is_null() const;
  size_t size() const;
  std::string_view key(size_t index) const;
  const Value& child(size_t index) const;
};

std::string dump(const Value& value);

}  // namespace selfuzz::model
