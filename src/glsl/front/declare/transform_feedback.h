#pragma once

#include <cstdint>
#include <span>

#include "glsl/front/declare/type_facts.h"
#include "glsl/front/declare/variable.h"

namespace burnish::glsl {

// The streams of outputs, and the offsets and strides of those that are captured.
class TransformFeedback {
 public:
  static constexpr LayoutMask kIds = layoutMask(LayoutId::XfbBuffer, LayoutId::XfbOffset, LayoutId::XfbStride);

  TransformFeedback(const FrontContext& context, TypeSurvey& survey) : context_(context), survey_(survey) {}

  // For each output, and after an output block for each of its members.
  void declareOutput(InterfaceVariable& variable);
  // For `layout(...) out;`.
  void declareDefaults(const Layout& layout, SourceRange where);
  uint32_t defaultBuffer() const { return defaultBuffer_; }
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

  void declare(const Layout& layout, uint32_t buffer, SourceRange where);
  void captureBlock(InterfaceVariable& instance);
  uint64_t capture(InterfaceVariable& variable, uint64_t offset, bool isExplicit);
  void finishBuffer(Buffer& buffer) const;

  const FrontContext& context_;
  TypeSurvey& survey_;
  List<Extent> extents_{context_.module.arena};
  Buffer buffers_[kXfbBuffers];
  uint8_t defaultStream_ = 0;
  uint8_t defaultBuffer_ = 0;
  bool isUsed_ = false;
};

}  // namespace burnish::glsl
