#include "model/value.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <unordered_map>
#include <vector>

namespace selfuzz::model {

struct Value::Data {
  struct Child {
    std::string key;
    Value value;
  };
  // Up to this many children, a key is found by looking at each.
  static constexpr size_t kFewChildren = 32;

  Child* find(std::string_view key) {
    if (children.size() <= kFewChildren) {
      const auto found = std::ranges::find(children, key, &Child::key);
      return found == children.end() ? nullptr : &*found;
    }
    if (!places) places = std::make_unique<std::unordered_map<std::string, size_t>>();
    for (size_t i = places->size(); i < children.size(); ++i) places->emplace(children[i].key, i);
    const auto found = places->find(std::string(key));
    return found == places->end() ? nullptr : &children[found->second];
  }

  Kind kind = Kind::none;
  bool truth = false;
  bool list = false;
  uint32_t handles = 1;
  std::string scalar;
  std::vector<Child> children;
  // Brought up to date by each search. Children are never removed.
  std::unique_ptr<std::unordered_map<std::string, size_t>> places;
};

Value::Value() : data_(new Data) {}

Value Value::text(std::string utf8) {
  return Value(new Data{.kind = Kind::text, .scalar = std::move(utf8)});
}

Value Value::integer(int64_t number) { return text(std::to_string(number)); }

Value Value::bin(std::string bytes) {
  return Value(new Data{.kind = Kind::bin, .scalar = std::move(bytes)});
}

Value Value::boolean(bool truth) { return Value(new Data{.kind = Kind::boolean, .truth = truth}); }

Value Value::list() { return Value(new Data{.list = true}); }

Value::Value(const Value& other) noexcept : data_(other.data_) { ++data_->handles; }

// Not recursive, because joins can nest a value far past the depth cap.
void Value::release() noexcept {
  if (--data_->handles > 0) return;
  std::vector<Data::Child> orphans = std::move(data_->children);
  delete data_;
  while (!orphans.empty()) {
    const Value orphan = std::move(orphans.back().value);
    orphans.pop_back();
    if (orphan.data_->handles > 1) continue;
    std::ranges::move(orphan.data_->children, std::back_inserter(orphans));
    orphan.data_->children.clear();
  }
}

Kind Value::kind() const { return data_->kind; }
std::string_view Value::scalar() const { return data_->scalar; }
bool Value::is_true() const { return data_->truth; }
bool Value::is_null() const { return kind() == Kind::none && size() == 0 && !is_list(); }
bool Value::is_list() const { return data_->list; }
size_t Value::size() const { return data_->children.size(); }
std::string_view Value::key(size_t index) const { return data_->children[index].key; }
const Value& Value::child(size_t index) const { return data_->children[index].value; }

const Value* Value::find(std::string_view key) const {
  const Data::Child* found = data_->find(key);
  return found == nullptr ? nullptr : &found->value;
}

void Value::set(std::string_view key, Value child) {
  if (Data::Child* found = data_->find(key)) {
    found->value = std::move(child);
  } else {
    append(std::string(key), std::move(child));
  }
}

void Value::append(std::string key, Value child) {
  if (data_->children.empty()) data_->children.reserve(4);
  data_->children.push_back({std::move(key), std::move(child)});
}

void Value::append(Value child) { append(std::to_string(size() + 1), std::move(child)); }

Value Value::childless() const {
  return Value(
      new Data{.kind = kind(), .truth = is_true(), .list = is_list(), .scalar = data_->scalar});
}

}  // namespace selfuzz::model
