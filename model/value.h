#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace selfuzz::model {

enum class Kind : uint8_t { none, text, bin, boolean };

// A handle to a SEL value: copying the handle aliases the value, as a variable read does.
// A value belongs to one thread. A handle that was moved from may only be assigned or destroyed.
class Value {
 public:
  // A new NULL.
  Value();
  // Takes valid UTF-8. A number is its text.
  static Value text(std::string utf8);
  static Value integer(int64_t number);
  static Value bin(std::string bytes);
  static Value boolean(bool truth);
  // A new empty list.
  static Value list();

  Value(const Value& other) noexcept;
  Value(Value&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}
  Value& operator=(Value other) noexcept {
    std::swap(data_, other.data_);
    return *this;
  }
  ~Value() {
    if (data_ != nullptr) release();
  }

  Kind kind() const;
  // UTF-8 for TEXT, the bytes for BIN, else empty.
  std::string_view scalar() const;
  bool is_true() const;
  // False for the empty list.
  bool is_null() const;
  // Whether it was made as a list, whatever its keys are now. dump() does not show this.
  bool is_list() const;
  size_t size() const;
  std::string_view key(size_t index) const;
  const Value& child(size_t index) const;
  // Null if there is no such key. Valid until a child is added.
  const Value* find(std::string_view key) const;

  // Stores this very child, and not a copy. A key that exists keeps its place.
  void set(std::string_view key, Value child);
  // Add a child under a key that must be new: the given one, or `size() + 1`.
  void append(std::string key, Value child);
  void append(Value child);
  // A new value like this one, without the children.
  Value childless() const;

 private:
  struct Data;
  explicit Value(Data* data) : data_(data) {}
  void release() noexcept;

  Data* data_;
};

// The canonical form that hosts are compared by.
std::string dump(const Value& value);
// The lossy form of upstream's documentation: text as it is, `bin:` and hex, else the dump.
std::string show(const Value& value);

}  // namespace selfuzz::model
