#pragma once

#include "glsl/front/declare/qualifiers.h"
#include "support/list.h"

namespace burnish::glsl::check {

// The default precisions in force, and the rules for the precision of a declaration.
class Precisions {
 public:
  Precisions(const Language& language, Module& module) : language_(language), module_(module) {}

  // `precision mediump float;` in the scope at this depth.
  void setDefault(TypeId type, Precision precision, uint16_t scope, SourceRange where);

  void leaveScope(uint16_t scope) {
    while (!defaults_.empty() && defaults_.back().scope == scope) defaults_.pop();
  }

  // The precision of something that is declared with this type, and with `written` or none.
  Precision resolve(TypeId type, Precision written, SourceRange where) {
    const bool isPlain = written == Precision::None && defaults_.empty() && !language_.isEs();
    if (isPlain && ir::scalarOf(type) > Scalar::Bool) return Precision::High;
    return resolveInFull(type, written, where);
  }

 private:
  struct Default {
    TypeId key;
    Precision precision;
    uint16_t scope;
  };

  Precision resolveInFull(TypeId type, Precision written, SourceRange where);
  TypeId keyOf(TypeId type) const;
  Precision predeclared(TypeId key) const;

  const Language& language_;
  Module& module_;
  List<Default> defaults_{module_.arena};
};

}  // namespace burnish::glsl::check
