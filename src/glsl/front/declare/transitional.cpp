#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/declare/blocks.h"
#include "glsl/front/declare/builtin_variables.h"
#include "glsl/front/declare/declarations.h"
#include "glsl/front/declare/opengl_rules.h"

namespace burnish::glsl {

InterfaceVariable* Interface::declareVariable(const Declaration& d, ValueId v) {
  return glsl::declareVariable(*this, d, v);
}
InterfaceBlock* Interface::declareBlock(const BlockDeclaration& d) {
  return glsl::declareBlock(*this, d);
}
TypeId Interface::declareReference(NameId n, const Qualifiers& q, SourceRange w) {
  return glsl::declareReference(*this, n, q, w);
}
ValueId Interface::declareSpecConstant(const Declaration& d, ValueId v) {
  return glsl::declareSpecConstant(*this, d, v);
}
void Interface::declareDefaults(const Qualifiers& q, SourceRange w) {
  return glsl::declareDefaults(*this, q, w);
}
void Interface::requalify(InterfaceVariable& v, const Qualifiers& q, SourceRange w) {
  return glsl::requalify(context, v, q, w);
}
TypeId Interface::builtInStruct(BuiltInStruct s) {
  return glsl::builtInStruct(*this, s);
}
const InterfaceVariable* Interface::findSubroutineUniform(uint32_t t) {
  return glsl::findSubroutineUniform(*this, t);
}
InterfaceVariable* Interface::findBuiltIn(NameId n, SourceRange w) {
  return glsl::findBuiltIn(*this, n, w);
}
InterfaceVariable* Interface::findMember(InterfaceBlock& b, NameId n, SourceRange w) {
  return glsl::findMember(context, b, n, w);
}
void Interface::noteIndex(InterfaceVariable& v, std::optional<uint32_t> i, SourceRange w) {
  return glsl::noteIndex(context, v, i, w);
}
bool Interface::resize(InterfaceVariable& v, const Declaration& d) {
  return glsl::resizeVariable(*this, v, d);
}
void Interface::finish(SourceRange w) {
  return glsl::finishInterface(*this, w);
}

}  // namespace burnish::glsl
