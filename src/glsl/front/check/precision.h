#pragma once

#include "glsl/front/operations/context.h"
#include "glsl/language/qualifiers.h"
#include "support/list.h"

namespace burnish::glsl {

// The default precisions in force, and the rules for the precision of a declaration.
class Precisions {
 public:
  explicit Precisions(const BuiltinContext& context) : context_(context), defaults_(context.module.arena) {}

  // `precision mediump float;` in the scope at this depth.
  void setDefault(ir::TypeId type, Precision precision, uint16_t scope, SourceRange where);

  void leaveScope(uint16_t scope) {
    while (!defaults_.empty() && defaults_.back().scope == scope) defaults_.pop();
  }

  // The precision of something that is declared with this type, and with `written` or none.
  Precision resolve(ir::TypeId type, Precision written, SourceRange where) {
    const bool isPlain = written == Precision::None && defaults_.empty() && !context_.language.isEs();
    if (isPlain && ir::scalarOf(type) > ir::Scalar::Bool) return Precision::High;
    return resolveInFull(type, written, where);
  }

 private:
  struct Default {
    ir::TypeId key;
    Precision precision;
    uint16_t scope;
  };

  Precision resolveInFull(ir::TypeId type, Precision written, SourceRange where);
  ir::TypeId keyOf(ir::TypeId type) const;
  Precision predeclared(ir::TypeId key) const;

  const BuiltinContext& context_;
  List<Default> defaults_;
};

}  // namespace burnish::glsl
