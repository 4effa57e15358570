#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace burnish {

// Bump allocation for everything that lives as long as one compilation. Destructors never run.
// Throws std::bad_alloc when memory runs out.
class Arena {
 public:
  static constexpr size_t kAlignment = 8;

  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  // Forgets every allocation, and keeps a bounded amount of memory for the next compilation.
  void reset();

  void* allocateBytes(size_t size) {
    size = (size + kAlignment - 1) & ~(kAlignment - 1);
    if (size > static_cast<size_t>(end_ - cursor_)) [[unlikely]] {
      return allocateInNextChunk(size);
    }
    return std::exchange(cursor_, cursor_ + size);
  }

  // Uninitialized room for `count` objects.
  template <typename T>
  T* allocate(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    return static_cast<T*>(allocateBytes(count * sizeof(T)));  // NOLINT(bugprone-sizeof-expression)
  }

  template <typename T, typename... Args>
  T* make(Args&&... args) {
    return new (allocate<T>(1)) T{std::forward<Args>(args)...};
  }

  template <typename T>
  std::span<T> filled(size_t count, const T& value = T{}) {
    T* items = allocate<T>(count);
    for (size_t i = 0; i < count; ++i) new (items + i) T(value);
    return {items, count};
  }

  template <typename T, size_t Extent>
  std::span<std::remove_const_t<T>> copy(std::span<T, Extent> source) {
    auto* items = allocate<std::remove_const_t<T>>(source.size());
    if (!source.empty()) std::memcpy(static_cast<void*>(items), source.data(), source.size_bytes());
    return {items, source.size()};
  }

  std::string_view copy(std::string_view text) { return {copy(std::span(text)).data(), text.size()}; }

 private:
  struct Chunk {
    Chunk* next;
    size_t size;
  };

  void* allocateInNextChunk(size_t size);
  Chunk* takeSpare(size_t size);

  char* cursor_ = nullptr;
  char* end_ = nullptr;
  Chunk* used_ = nullptr;  // Newest first.
  Chunk* spare_ = nullptr;
  size_t usedBytes_ = 0;
};

}  // namespace burnish
