#include "glsl/front/declare/transform_feedback.h"

#include <algorithm>

#include "glsl/language/constants.h"

namespace burnish::glsl {

void TransformFeedback::declare(const Layout& layout, uint32_t buffer, SourceRange where) {
  isUsed_ |= (layout.present & kIds) != 0;
  if (!layout.has(LayoutId::XfbStride)) return;
  Buffer& known = buffers_[buffer];
  if (known.stride != InterfaceVariable::kNone && known.stride != layout[LayoutId::XfbStride]) {
    return context_.diagnostics.error(where, "xfb_buffer {} has the stride {} already", buffer, known.stride);
  }
  known.stride = layout[LayoutId::XfbStride];
  known.where = where;
}

void TransformFeedback::declareOutput(InterfaceVariable& variable) {
  const Layout& layout = layoutOf(variable.qualifiers);
  const InterfaceVariable* whole = variable.parent != nullptr ? variable.parent->instance : nullptr;
  variable.stream = layout.valueOr(LayoutId::Stream, whole != nullptr ? whole->stream : defaultStream_);
  variable.xfbBuffer = layout.valueOr(LayoutId::XfbBuffer, whole != nullptr ? whole->xfbBuffer : defaultBuffer_);
  if (whole != nullptr && (variable.stream != whole->stream || variable.xfbBuffer != whole->xfbBuffer)) {
    context_.diagnostics.error(variable.where, "a member must have the '{}' of its block",
                               variable.stream != whole->stream ? "stream" : "xfb_buffer");
  }
  declare(layout, variable.xfbBuffer, variable.where);
}

void TransformFeedback::declareDefaults(const Layout& layout, SourceRange where) {
  defaultStream_ = layout.valueOr(LayoutId::Stream, defaultStream_);
  defaultBuffer_ = layout.valueOr(LayoutId::XfbBuffer, defaultBuffer_);
  declare(layout, defaultBuffer_, where);
}

void TransformFeedback::absorb(const TransformFeedback& other) {
  isUsed_ |= other.isUsed_;
  for (uint32_t i = 0; i < kXfbBuffers; ++i) {
    if (other.buffers_[i].stride == InterfaceVariable::kNone) continue;
    Layout layout = kNoLayout;
    layout.set(LayoutId::XfbStride, other.buffers_[i].stride);
    declare(layout, i, other.buffers_[i].where);
  }
}

// Returns the offset after the variable.
uint64_t TransformFeedback::capture(InterfaceVariable& variable, uint64_t offset, bool isExplicit) {
  const TypeFacts facts = survey_.factsOf(variable.type);
  if (isExplicit && offset % facts.widestScalar != 0) {
    report(context_, variable, "the xfb_offset of '{}' must be a multiple of {}", facts.widestScalar);
  }
  if (variable.hasImplicitSize && !variable.isBuiltIn() && context_.language.dialect.hasOpenGlRules) {
    report(context_, variable, "'{}' is captured, so it needs a size");
  }
  offset = shader::roundUp(offset, facts.widestScalar);
  const uint64_t end = offset + facts.capturedSize;
  Buffer& buffer = buffers_[variable.xfbBuffer];
  if (buffer.stream != InterfaceVariable::kNone && buffer.stream != variable.stream) {
    context_.diagnostics.error(variable.where, "xfb_buffer {} captures stream {} already", variable.xfbBuffer,
                               buffer.stream);
  } else if (end > std::min<uint64_t>(buffer.stride, INT32_MAX)) {
    report(context_, variable, "'{}' ends at byte {}, past the stride of its xfb_buffer", end);
  }
  buffer.stream = variable.stream;
  buffer.end = std::max(buffer.end, end);
  buffer.alignment = std::max<uint32_t>(buffer.alignment, facts.widestScalar);
  variable.xfbOffset = static_cast<uint32_t>(offset);
  // The buffers lie far apart in one space, so that one pass finds the overlaps in all.
  const uint64_t base = uint64_t{variable.xfbBuffer} << 56;
  extents_.push({base + offset, base + end, &variable});
  return end;
}

void TransformFeedback::captureBlock(InterfaceVariable& instance) {
  const Layout& layout = layoutOf(instance.qualifiers);
  const bool capturesAll = layout.has(LayoutId::XfbOffset);
  uint64_t next = layout.valueOr(LayoutId::XfbOffset, 0);
  for (const InterfaceVariable& member : instance.block->members) {
    if (!capturesAll || !context_.language.dialect.hasOpenGlRules) break;
    const uint32_t unit = survey_.factsOf(member.type).widestScalar;
    if (next % unit == 0) continue;
    return context_.diagnostics.error(instance.where, "the xfb_offset of this block must be a multiple of {}", unit);
  }
  // A built-in block may be redeclared in another order than that of its members.
  const std::span<InterfaceVariable*> declared =
      context_.module.arena.filled<InterfaceVariable*>(instance.block->members.size());
  for (InterfaceVariable& member : instance.block->members) {
    if (!member.isBuiltIn() || member.isRedeclared) declared[member.memberIndex] = &member;
  }
  for (size_t i = 0; i < declared.size() && declared[i] != nullptr; ++i) {
    InterfaceVariable& member = *declared[i];
    const Layout& own = layoutOf(member.qualifiers);
    if (own.has(LayoutId::XfbOffset)) {
      next = capture(member, own[LayoutId::XfbOffset], true);
    } else if (capturesAll) {
      next = capture(member, next, i == 0);
    }
  }
}

void TransformFeedback::finishBuffer(Buffer& buffer) const {
  if (buffer.stride == InterfaceVariable::kNone) {
    buffer.stride = static_cast<uint32_t>(shader::roundUp(buffer.end, buffer.alignment));
  } else if (const uint32_t unit = buffer.end == 0 ? 4 : buffer.alignment; buffer.stride % unit != 0) {
    context_.diagnostics.error(buffer.where, "this xfb_stride must be a multiple of {}", unit);
  }
  if (context_.language.dialect.hasDriverLimits && !context_.language.isUnit &&
      buffer.stride / 4 > kCapturedComponents) {
    context_.diagnostics.error(buffer.where, "an xfb_buffer can hold {} components for each vertex",
                               kCapturedComponents);
  }
}

void TransformFeedback::finish(std::span<InterfaceVariable* const> variables) {
  for (InterfaceVariable* variable : variables) {
    if (variable->qualifiers.storage != Storage::Out) continue;
    const Layout& layout = layoutOf(variable->qualifiers);
    if (variable->block != nullptr) {
      captureBlock(*variable);
    } else if (layout.has(LayoutId::XfbOffset)) {
      capture(*variable, layout[LayoutId::XfbOffset], true);
    }
  }
  reportOverlaps(context_, extents_.span());
  for (Buffer& buffer : buffers_) finishBuffer(buffer);
}

}  // namespace burnish::glsl
