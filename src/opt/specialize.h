#pragma once

#include <span>
#include <string_view>

#include "opt/optimizer.h"

namespace burnish::opt {

struct ConstantSetting {
  std::string_view constant;  // Its id or name.
  std::string_view value;     // A GLSL literal.
  bool freezes = false;       // Or else the value is only its new default.
  bool isFound = false;       // Set once a module has the constant.
};

struct Specialization {
  std::span<ConstantSetting> settings;   // The last for a constant counts.
  bool freezesAll = false;               // Those that nothing sets are frozen at their defaults.
  std::span<const ConstantBits> values;  // Defaults for the constants that `settings` leaves open.
};

// Call it before `optimize`. Offsets, strides and locations stay, as they do when a driver specializes. Returns why the
// module cannot take these values, or nothing.
std::string_view specialize(ir::Module& module, const Specialization& request);

// Says what overlaps when each specialized array has its default length: members of a block, elements of an array, or
// locations. Empty if nothing does.
std::string_view findSpecializedOverlap(ir::Module& module);

}  // namespace burnish::opt
