#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/declare/extents.h"
#include "glsl/front/declare/type_facts.h"

namespace burnish::glsl {

// The offsets and strides of captured outputs.
class TransformFeedback {
 public:
  static constexpr LayoutMask kIds = layoutMask(LayoutId::XfbBuffer, LayoutId::XfbOffset, LayoutId::XfbStride);

  TransformFeedback(const InterfaceContext& context, TypeSurvey& survey)
      : context_(context), survey_(survey), extents_(context.module.arena) {}

  // For the layout of each output, member of an output block and `layout(...) out;`.
  void declare(const Layout& layout, uint32_t buffer, SourceRange where);
  // Takes in what another unit of the stage declares.
  void absorb(const TransformFeedback& other);
  bool isUsed() const { return isUsed_; }

  // Gives the outputs and their members their `xfbOffset`. Every array must have its size.
  void finish(std::span<InterfaceVariable* const> variables);
  uint32_t strideOf(uint32_t buffer) const { return buffers_[buffer].stride; }

 private:
  struct Buffer {
    uint32_t stride = InterfaceVariable::kNone;
    uint32_t alignment = 1;
    uint32_t stream = InterfaceVariable::kNone;
    uint64_t end = 0;
    SourceRange where;  // Of its xfb_stride.
  };

  void captureBlock(InterfaceVariable& instance);
  uint64_t capture(InterfaceVariable& variable, uint64_t offset, bool isExplicit);
  void finishBuffer(Buffer& buffer) const;

  const InterfaceContext& context_;
  TypeSurvey& survey_;
  List<Extent> extents_;
  Buffer buffers_[kXfbBuffers];
  bool isUsed_ = false;
};

}  // namespace burnish::glsl
