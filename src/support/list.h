#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "support/arena.h"
#include "support/check.h"

namespace burnish {

// The position that a typed id (an enum over uint32_t) or a plain number names.
template <typename Id>
constexpr uint32_t indexOf(Id id) {
  return static_cast<uint32_t>(id);
}

// A growable array in an arena, indexed by `Id`. Creating one allocates nothing.
// Growth moves the items: old references still read the old values, but writes through them are lost.
template <typename T, typename Id = uint32_t>
class List {
 public:
  explicit List(Arena& arena) : arena_(&arena) {}
  List(const List&) = delete;
  List& operator=(const List&) = delete;
  List(List&&) noexcept = default;
  List& operator=(List&&) noexcept = default;
  ~List() = default;

  uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return items_; }
  const T* data() const { return items_; }
  T* begin() { return items_; }
  T* end() { return items_ + size_; }
  const T* begin() const { return items_; }
  const T* end() const { return items_ + size_; }
  T& back() { return (*this)[static_cast<Id>(size_ - 1)]; }
  const T& back() const { return (*this)[static_cast<Id>(size_ - 1)]; }
  std::span<T> span(uint32_t from = 0) { return {items_ + from, size_ - from}; }
  std::span<const T> span(uint32_t from = 0) const { return {items_ + from, size_ - from}; }

  T& operator[](Id id) {
    expect(indexOf(id) < size_, "list index out of range");
    return items_[indexOf(id)];
  }
  const T& operator[](Id id) const {
    expect(indexOf(id) < size_, "list index out of range");
    return items_[indexOf(id)];
  }

  Id push(const T& item) {
    reserve(size_t{size_} + 1);
    new (items_ + size_) T(item);
    return static_cast<Id>(size_++);
  }

  T pop() {
    expect(size_ > 0, "pop from an empty list");
    return items_[--size_];
  }

  // Adds `count` uninitialized items and returns the first.
  T* extend(size_t count) {
    reserve(size_ + count);
    T* first = end();
    size_ += static_cast<uint32_t>(count);
    return first;
  }

  void append(std::span<const T> more) {
    if (!more.empty()) std::memcpy(static_cast<void*>(extend(more.size())), more.data(), more.size_bytes());
  }

  void resize(uint32_t size, const T& value = T{}) {
    reserve(size);
    for (uint32_t i = size_; i < size; ++i) new (items_ + i) T(value);
    size_ = size;
  }

  void truncate(uint32_t size) {
    expect(size <= size_, "truncate cannot grow a list");
    size_ = size;
  }

  void clear() { size_ = 0; }

  void reserve(size_t capacity) {
    if (capacity > capacity_) [[unlikely]] {
      grow(capacity);
    }
  }

 private:
  [[gnu::noinline]] void grow(size_t needed) {
    static_assert(std::is_trivially_copyable_v<T>);
    constexpr size_t kFirstCapacity = sizeof(T) == 1 ? 256 : 16;
    const size_t doubled = capacity_ == 0 ? kFirstCapacity : size_t{capacity_} * 2;
    const size_t capacity = needed > doubled ? needed : doubled;
    if (capacity > UINT32_MAX) throw std::bad_alloc();
    T* items = arena_->allocate<T>(capacity);
    if (size_ > 0) std::memcpy(static_cast<void*>(items), items_, span().size_bytes());
    items_ = items;
    capacity_ = static_cast<uint32_t>(capacity);
  }

  Arena* arena_;
  T* items_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
};

}  // namespace burnish
