#include "glsl/front/declare/atomic_counters.h"

#include "shader/sizes.h"

namespace burnish::glsl {

constexpr uint32_t kCounterBytes = 4;

// Where the next counter without an offset goes.
uint32_t& AtomicCounters::nextOffsetOf(const Layout& layout, SourceRange where) {
  if (!layout.has(LayoutId::Binding)) context_.diagnostics.error(where, "an 'atomic_uint' needs 'layout(binding = N)'");
  const uint32_t binding = std::min(layout.valueOr(LayoutId::Binding, 0), kOpenGlBindings);
  if (binding >= offsets_.size()) offsets_.resize(binding + 1);
  uint32_t& next = offsets_[binding];
  next = layout.valueOr(LayoutId::Offset, next);
  if (next % kCounterBytes != 0) {
    context_.diagnostics.error(where, "the offset of an 'atomic_uint' must be a multiple of {}", kCounterBytes);
  }
  return next;
}

void AtomicCounters::declareDefaults(const Qualifiers& qualifiers, SourceRange where) {
  if (layoutOf(qualifiers).has(LayoutId::Binding)) nextOffsetOf(layoutOf(qualifiers), where);
}

void AtomicCounters::place(InterfaceVariable& counter) {
  uint32_t& next = nextOffsetOf(layoutOf(counter.qualifiers), counter.where);
  const uint64_t end = next + kCounterBytes * shader::elementsOf(context_.module.types, counter.type);
  if (end > INT32_MAX) return report(context_, counter, "'{}' is too large");
  counter.counterOffset = std::exchange(next, static_cast<uint32_t>(end));
}

void AtomicCounters::checkOverlaps(std::span<InterfaceVariable* const> variables) const {
  List<Extent> extents(context_.module.arena);
  for (const InterfaceVariable* counter : variables) {
    if (counter->counterOffset == InterfaceVariable::kNone) continue;
    const uint64_t begin = uint64_t{counter->slot} << 32 | counter->counterOffset;
    extents.push({begin, begin + kCounterBytes * shader::elementsOf(context_.module.types, counter->type), counter});
  }
  reportOverlaps(context_, extents.span());
}

}  // namespace burnish::glsl
