#include "glsl/front/declare/spirv_qualifiers.h"

#include "glsl/front/declare/interface.h"
#include "glsl/front/operations/memory_model.h"

namespace burnish::glsl {
namespace {

bool namesBuiltIn(const SpirvQualifier& qualifier) {
  return qualifier.op == ir::Op::Decorate && qualifier.number == indexOf(spv::Decoration::BuiltIn) &&
         qualifier.operands.size() == 1;
}

constexpr struct {
  spv::Decoration decoration;
  uint32_t bit;
} kSpelledQualifiers[] = {
    {spv::Decoration::Coherent, Qualifier::Coherent},     {spv::Decoration::Volatile, Qualifier::Volatile},
    {spv::Decoration::Invariant, Qualifier::Invariant},   {spv::Decoration::NoContraction, Qualifier::Precise},
    {spv::Decoration::NonUniform, Qualifier::NonUniform},
};

}  // namespace

uint32_t spelledQualifierBits(const Qualifiers& qualifiers) {
  uint32_t bits = 0;
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    for (const auto& row : kSpelledQualifiers) {
      if (each->op == ir::Op::Decorate && each->number == indexOf(row.decoration)) bits |= row.bit;
    }
  }
  return bits;
}

void checkSpirvQualifiersOfMember(Diagnostics& diagnostics, const Qualifiers& qualifiers, SourceRange where) {
  constexpr uint32_t kMostDecorations = 12;
  uint32_t count = 0;
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    if (each->op != ir::Op::Decorate || each->operands.size() > 1) {
      return diagnostics.error(
          where, "of the SPIR-V qualifiers, a block's member can have only 'spirv_decorate' with at most one operand");
    }
    if (++count > kMostDecorations) {
      return diagnostics.error(where, "a block's member can have at most {} decorations", kMostDecorations);
    }
  }
}

void decorateAsSpelled(ir::Module& module, DecorationList& decorations, const Qualifiers& qualifiers) {
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    needSpirv(module, *each);
    decorations.set(static_cast<spv::Decoration>(each->number),
                    each->operands.empty() ? ir::Decoration::kNoLiteral : module[each->operands[0]].literal(0));
  }
}

std::optional<spv::BuiltIn> spelledBuiltIn(const ir::Module& module, const Qualifiers& qualifiers) {
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    if (namesBuiltIn(*each)) return static_cast<spv::BuiltIn>(module[each->operands[0]].literal(0));
  }
  return std::nullopt;
}

void needSpirv(ir::Module& module, const SpirvQualifier& qualifier) {
  for (const std::string_view name : qualifier.extensions) needSpirvExtension(module, name);
  for (const spv::Capability capability : qualifier.capabilities) needCapability(module, capability);
}

void annotate(ir::Module& module, Interface& interface, ir::ValueId global, const Qualifiers& qualifiers) {
  for (const SpirvQualifier* each = layoutOf(qualifiers).spirv; each != nullptr; each = each->next) {
    needSpirv(module, *each);
    if (each->op == ir::Op::TypePointer || namesBuiltIn(*each)) continue;
    List<ir::ValueId> operands(module.arena);
    operands.append(ir::Values{global, module.literalOperand(each->number)});
    size_t named = 0;
    for (ir::ValueId operand : each->operands) {
      if (operand == ir::ValueId::None) {
        operand = interface.place(*each->variables[named++]).global;
        // It must be declared before what it decorates.
        module.roots.push(operand);
      }
      operands.push(operand);
    }
    module.annotations.push(module.add(each->op, ir::TypeId::Void, operands.span(), {}, ir::Flags::ModuleLevel));
  }
}

}  // namespace burnish::glsl
