#pragma once

// Mesa's Vulkan drivers crash on a specialization constant that selects between composites by one condition, which
// SPIR-V allows from 1.4 on:
//
//   layout(constant_id = 0) const bool kFirst = true;
//   const int kPicked[2] = kFirst ? int[](1, 2) : int[](3, 4);
//
// So ir::Builder selects part by part in every version. The reproducer is
// tests/shaders/language/specialized_select_of_composites.comp.
namespace burnish::legalize::quirks {

constexpr bool kCrashesOnSpecializedSelect = true;

}  // namespace burnish::legalize::quirks
