#pragma once

#include "glsl/front/lower/tree.h"

// Parameters that hold samplers beside plain members, and that their function writes to. A sampler cannot be copied, so
// such a parameter points at the caller's uniform, and its plain members get a local of the same shape.
namespace burnish::glsl {

// Those of the function at hand.
class PlainCopies {
 public:
  PlainCopies(const FrontContext& context, ir::Builder& code) : context_(context), code_(code) {}

  void clear() { copies_.clear(); }
  bool empty() const { return copies_.empty(); }
  void add(const Variable& parameter);
  // None unless the pointer leads into a parameter that has such a copy.
  ValueId find(ValueId pointer) const;
  void checkPassedOn(const Expr& argument, ValueId pointer) const;

 private:
  struct Copy {
    ValueId parameter;
    ValueId local;
  };

  const FrontContext& context_;
  ir::Builder& code_;
  List<Copy> copies_{context_.module.arena};
};

}  // namespace burnish::glsl
