#pragma once

#include "glsl/front/declare/variable.h"

namespace burnish::glsl {

// The offsets of OpenGL's atomic counters in their buffers.
class AtomicCounters {
 public:
  explicit AtomicCounters(const FrontContext& context) : context_(context), offsets_(context.module.arena) {}

  // `layout(binding = 1, offset = 4) uniform atomic_uint;`
  void declareDefaults(const Qualifiers& qualifiers, SourceRange where);
  void place(InterfaceVariable& counter);
  void checkOverlaps(std::span<InterfaceVariable* const> variables) const;

 private:
  uint32_t& nextOffsetOf(const Layout& layout, SourceRange where);

  const FrontContext& context_;
  List<uint32_t> offsets_;  // By binding.
};

}  // namespace burnish::glsl
