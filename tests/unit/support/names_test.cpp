#include <gtest/gtest.h>

#include <string>

#include "support/closest_name.h"
#include "support/interner.h"
#include "support/static_map.h"

namespace burnish {
namespace {

TEST(Interner, GivesDenseIdsThatSurviveGrowth) {
  Arena arena;
  Interner names(arena);
  for (int pass = 0; pass < 2; ++pass) {
    for (uint32_t i = 0; i < 5000; ++i) {
      const std::string name = std::string(i % 20, 'n') + std::to_string(i);
      ASSERT_EQ(names.intern(name), NameId{i});
      ASSERT_EQ(names.text(NameId{i}), name);
    }
  }
  EXPECT_EQ(names.size(), 5000U);
  EXPECT_EQ(names.find("absent"), NameId::None);
}

TEST(Interner, AgreesWithTheLexersPathAndTheConstantHashAtEveryLength) {
  Arena arena;
  Interner names(arena);
  const std::string text = "the_quick_brown_fox_jumps_over_a_lazy_dog";
  for (uint32_t size = 1; size + Interner::kPadding <= text.size(); ++size) {
    const NameId id = names.internPadded(text.data(), size);
    EXPECT_EQ(id, NameId{size - 1});
    EXPECT_EQ(names.intern(text.substr(0, size)), id);
    EXPECT_EQ(names.hashed(id).hash, hashName(text.substr(0, size)));
  }
}

TEST(Interner, TellsTheEmptyNameFromNuls) {
  Arena arena;
  Interner names(arena);
  const NameId empty = names.intern("");
  EXPECT_NE(names.intern(std::string(1, '\0')), empty);
  EXPECT_EQ(names.find(""), empty);
}

constexpr Named<int> kRows[] = {{"mix", 1}, {"mix", 2}, {"textureProjGradOffset", 3}, {"min", 4}};
constexpr auto kMap = makeStaticMap<kRows>();
static_assert(*kMap.find("min") == 4);

TEST(StaticMap, FindsRowsByAnInternedName) {
  Arena arena;
  Interner names(arena);
  EXPECT_EQ(*kMap.find(names.hashed(names.intern("textureProjGradOffset"))), 3);
  EXPECT_EQ(kMap.find("mi"), nullptr);
  EXPECT_EQ(kMap.nameAt(3), "min");
}

TEST(StaticMap, FindsEveryRowOfAName) {
  ASSERT_EQ(kMap.findAll("mix").size(), 2U);
  EXPECT_EQ(kMap.findAll("mix")[1], 2);
  EXPECT_EQ(kMap.findAll("min").size(), 1U);
  EXPECT_TRUE(kMap.findAll("max").empty());
}

std::string_view closest(std::string_view written, std::initializer_list<std::string_view> candidates) {
  ClosestName finder(written);
  for (const std::string_view candidate : candidates) finder.consider(candidate);
  return finder.best();
}

TEST(ClosestName, OffersTheLikeliestSlip) {
  EXPECT_EQ(closest("normalise", {"normal", "normalize", "formalize"}), "normalize");
  EXPECT_EQ(closest("lenght", {"lengths", "length"}), "length");
  EXPECT_EQ(closest("color", {"colour", "Color"}), "Color");
  EXPECT_EQ(closest("uV", {"uv"}), "uv");
}

TEST(ClosestName, OffersNothingFarOff) {
  EXPECT_EQ(closest("x", {"y", "x"}), "");
  EXPECT_EQ(closest("albedo", {"normal", "al"}), "");
  EXPECT_EQ(closest(std::string(500, 'a'), {std::string(501, 'a')}), "");
}

}  // namespace
}  // namespace burnish
