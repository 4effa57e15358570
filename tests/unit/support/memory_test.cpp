#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "support/arena.h"
#include "support/list.h"

namespace burnish {
namespace {

TEST(Arena, AllocationsAreAlignedAndApart) {
  Arena arena;
  for (int round = 0; round < 3; ++round) {
    std::vector<std::span<uint8_t>> blocks;
    for (size_t size = 1; size < 1000000; size = size * 2 + round) {
      blocks.push_back(arena.filled(size, static_cast<uint8_t>(blocks.size())));
    }
    for (size_t i = 0; i < blocks.size(); ++i) {
      EXPECT_EQ(reinterpret_cast<uintptr_t>(blocks[i].data()) % Arena::kAlignment, 0);
      EXPECT_EQ(std::ranges::count(blocks[i], i), std::ssize(blocks[i]));
    }
    arena.reset();
  }
}

TEST(Arena, ReusesItsMemoryAfterAReset) {
  Arena arena;
  const void* first = arena.allocateBytes(100);
  arena.reset();
  EXPECT_EQ(arena.allocateBytes(100), first);
}

TEST(Arena, CopiesText) {
  Arena arena;
  char text[] = "abc";
  const std::string_view copy = arena.copy(std::string_view(text));
  text[0] = 'x';
  EXPECT_EQ(copy, "abc");
  EXPECT_TRUE(arena.copy(std::string_view()).empty());
}

TEST(List, KeepsItsItemsAsItGrows) {
  enum class Id : uint32_t {};
  Arena arena;
  List<uint32_t, Id> list(arena);
  for (uint32_t i = 0; i < 1000; ++i) ASSERT_EQ(list.push(i * i), static_cast<Id>(i));
  for (uint32_t i = 0; i < 1000; ++i) ASSERT_EQ(list[static_cast<Id>(i)], i * i);
  EXPECT_EQ(list.pop(), 999 * 999);
  EXPECT_EQ(list.size(), 999);
}

TEST(List, TakesItsOwnItemsWhileItGrows) {
  Arena arena;
  List<int> list(arena);
  list.push(7);
  for (int i = 0; i < 40; ++i) list.push(list.back());
  for (int i = 0; i < 4; ++i) list.append(list.span());
  EXPECT_EQ(std::ranges::count(list, 7), 41 * 16);
}

TEST(List, ResizeFillsOnlyNewItems) {
  Arena arena;
  List<int> list(arena);
  list.resize(3, 1);
  list.truncate(2);
  list.resize(4, 5);
  EXPECT_EQ(std::vector(list.begin(), list.end()), (std::vector{1, 1, 5, 5}));
  EXPECT_EQ(list.span(3).size(), 1);
}

}  // namespace
}  // namespace burnish
