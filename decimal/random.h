#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace selfuzz {

// Seeded choices that are the same with every standard library, unlike std's distributions.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  // SplitMix64: free to seed, which matters since each program starts a generator of its own.
  uint64_t bits() {
    uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }
  // In [0, bound); 0 when bound is 0.
  size_t below(size_t bound) { return (static_cast<__uint128_t>(bits()) * bound) >> 64; }
  // Both ends included.
  int64_t between(int64_t low, int64_t high) { return low + below(high - low + 1); }
  bool one_in(size_t count) { return below(count) == 0; }
  bool percent(size_t share) { return below(100) < share; }

  template <typename Range>
  const auto& pick(const Range& choices) {
    return std::begin(choices)[below(std::size(choices))];
  }
  template <typename T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

 private:
  uint64_t state_;
};

}  // namespace selfuzz
