#include "glsl/front/declare/spirv_qualifiers.h"

#include "glsl/front/declare/globals.h"
#include "glsl/front/operations/memory_model.h"

namespace burnish::glsl {
namespace {

bool namesBuiltIn(const SpirvQualifier& qualifier) {
  return qualifier.op == Op::Decorate && qualifier.number == indexOf(Decoration::BuiltIn) &&
         qualifier.operands.size() == 1;
}

constexpr struct {
  Decoration decoration;
  uint32_t bit;
} kSpelledQualifiers[] = {
    {Decoration::Coherent, Qualifier::Coherent},     {Decoration::Volatile, Qualifier::Volatile},
    {Decoration::Invariant, Qualifier::Invariant},   {Decoration::NoContraction, Qualifier::Precise},
    {Decoration::NonUniform, Qualifier::NonUniform},
};

}  // namespace

uint32_t spelledQualifierBits(const Qualifiers& qualifiers) {
  uint32_t bits = 0;
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    for (const auto& row : kSpelledQualifiers) {
      if (each->op == Op::Decorate && each->number == indexOf(row.decoration)) bits |= row.bit;
    }
  }
  return bits;
}

void checkSpirvQualifiersOfMember(Diagnostics& diagnostics, const Qualifiers& qualifiers, SourceRange where) {
  constexpr uint32_t kMostDecorations = 12;
  uint32_t count = 0;
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    if (each->op != Op::Decorate || each->operands.size() > 1) {
      return diagnostics.error(
          where, "of the SPIR-V qualifiers, a block's member can have only 'spirv_decorate' with at most one operand");
    }
    if (++count > kMostDecorations) {
      return diagnostics.error(where, "a block's member can have at most {} decorations", kMostDecorations);
    }
  }
}

void decorateAsSpelled(Module& module, DecorationList& decorations, const Qualifiers& qualifiers) {
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    needSpirv(module, *each);
    decorations.set(static_cast<Decoration>(each->number),
                    each->operands.empty() ? ir::Decoration::kNoLiteral : module[each->operands[0]].literal(0));
  }
}

std::optional<BuiltIn> spelledBuiltIn(const Module& module, const Qualifiers& qualifiers) {
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    if (namesBuiltIn(*each)) return static_cast<BuiltIn>(module[each->operands[0]].literal(0));
  }
  return std::nullopt;
}

void needSpirv(Module& module, const SpirvQualifier& qualifier) {
  for (const std::string_view name : qualifier.extensions) needSpirvExtension(module, name);
  for (const spv::Capability capability : qualifier.capabilities) needCapability(module, capability);
}

void annotate(Interface& interface, ValueId global, const Qualifiers& qualifiers) {
  Module& module = interface.module;
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    needSpirv(module, *each);
    if (each->op == Op::TypePointer || namesBuiltIn(*each)) continue;
    List<ValueId> operands(module.arena);
    operands.append(Values{global, module.literalOperand(each->number)});
    size_t named = 0;
    for (ValueId operand : each->operands) {
      if (operand == ValueId::None) {
        operand = globalOf(interface, *each->variables[named++]);
        // It must be declared before what it decorates.
        module.roots.push(operand);
      }
      operands.push(operand);
    }
    module.annotations.push(module.add(each->op, TypeId::Void, operands.span(), {}, Flags::ModuleLevel));
  }
}

}  // namespace burnish::glsl
