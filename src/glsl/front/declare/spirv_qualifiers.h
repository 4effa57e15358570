#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "glsl/front/declare/decoration_list.h"
#include "glsl/front/declare/qualifiers.h"

// The qualifiers of GL_EXT_spirv_intrinsics, by which a shader spells out SPIR-V.
namespace burnish::glsl {

struct Interface;
struct InterfaceVariable;

// One of spirv_instruction(...), spirv_decorate(...) and their like.
struct SpirvQualifier {
  // What it becomes: Intrinsic for an instruction, TypePointer for a storage class, Decorate, DecorateId and so on.
  Op op = Op::None;
  uint32_t number = 0;  // The opcode, storage class, decoration or execution mode.
  std::string_view set;
  std::span<const ValueId> operands;
  std::span<InterfaceVariable* const> variables;  // In order, for the operands that are None.
  std::span<const std::string_view> extensions;
  std::span<const spv::Capability> capabilities;
  const SpirvQualifier* next = nullptr;  // Of the same declaration.
};

inline const SpirvQualifier* findSpirvQualifier(const Qualifiers& qualifiers, Op op) {
  const SpirvQualifier* found = layoutOf(qualifiers).spirv;
  while (found != nullptr && found->op != op) found = found->next;
  return found;
}

inline const SpirvQualifier* instructionOf(const Qualifiers& qualifiers) {
  return findSpirvQualifier(qualifiers, Op::Intrinsic);
}

// The built-in variable that a spirv_decorate makes of the declaration.
std::optional<BuiltIn> spelledBuiltIn(const Module& module, const Qualifiers& qualifiers);
// The bits of Qualifier that mean what the declaration's decorations do.
uint32_t spelledQualifierBits(const Qualifiers& qualifiers);
// Reports those that a block's member cannot have.
void checkSpirvQualifiersOfMember(Diagnostics& diagnostics, const Qualifiers& qualifiers, SourceRange where);
// Applies the qualifiers of a block's member.
void decorateAsSpelled(Module& module, DecorationList& decorations, const Qualifiers& qualifiers);
// Gives the module the qualifier's extensions and capabilities.
void needSpirv(Module& module, const SpirvQualifier& qualifier);
// Applies the qualifiers, but for a built-in, to the global variable that was declared with them.
void annotate(Interface& interface, ValueId global, const Qualifiers& qualifiers);

}  // namespace burnish::glsl
