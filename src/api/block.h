#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

namespace burnish::api {

// Hands out one allocation from front to back, in pieces that are aligned for anything that a result holds.
class Block {
 public:
  explicit Block(void* start) : cursor_(static_cast<char*>(start)) {}

  template <typename T>
  static constexpr size_t roomFor(size_t count) {
    return (count * sizeof(T) + kAlignment - 1) / kAlignment * kAlignment;  // NOLINT(bugprone-sizeof-expression)
  }
  static constexpr size_t roomFor(std::string_view text) { return roomFor<char>(text.size() + 1); }

  template <typename T>
  std::span<T> take(size_t count) {
    static_assert(alignof(T) <= kAlignment);
    return {reinterpret_cast<T*>(std::exchange(cursor_, cursor_ + roomFor<T>(count))), count};
  }

  const char* copy(std::string_view text) {
    const std::span<char> room = take<char>(text.size() + 1);
    text.copy(room.data(), text.size());
    room.back() = '\0';
    return room.data();
  }

 private:
  static constexpr size_t kAlignment = 8;

  char* cursor_;
};

}  // namespace burnish::api
