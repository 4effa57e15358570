#pragma once

#include "link/varyings/side.h"
#include "support/diagnostics.h"

namespace burnish::link {

// The names of --keep-varying, written as for glTransformFeedbackVaryings: `colour`, `Block.member`, `weights[1]`.
// A part stands for its whole variable.
class KeptNames {
 public:
  KeptNames(Arena& arena, std::span<const std::string_view> names);

  // Makes the outputs that are named required.
  void require(varyings::Side& outputs);
  bool namesABuiltIn() const;

  // Call `note` with each stage before it is optimized. A misspelt name would lose the output that was meant.
  void note(Module& producer);
  void warnOfUnknown(Diagnostics& diagnostics) const;

 private:
  struct Name {
    std::string_view head;  // Up to the first `.` or `[`.
    std::string_view text;
    bool isFound = false;
  };

  bool names(const Module& module, ValueId output);
  bool find(const Module& module, std::string_view head, TypeId type);

  List<Name> names_;  // By head.
};

}  // namespace burnish::link
