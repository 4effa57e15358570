#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <random>

namespace burnish::test {

// The standard fixes the engine's output but not that of its distributions, so none of those is used. For the same
// reason, no two draws may be operands of one C++ operator or call, whose order the compiler chooses.
class Random {
 public:
  explicit Random(uint64_t seed) : engine_(seed) {}

  uint32_t word() { return static_cast<uint32_t>(engine_()); }
  int below(size_t count) { return static_cast<int>(engine_() % count); }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return below(100) < chance; }

  template <typename List>
  const auto& pick(const List& list) {
    return list[below(std::size(list))];
  }

  template <typename T>
  T oneOf(std::initializer_list<T> list) {
    return list.begin()[below(list.size())];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace burnish::test
