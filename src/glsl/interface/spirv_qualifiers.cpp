#include "glsl/interface/spirv_qualifiers.h"

#include "glsl/builtins/memory_model.h"
#include "glsl/interface/interface.h"

namespace burnish::glsl {
namespace {

bool namesBuiltIn(const SpirvQualifier& qualifier) {
  return qualifier.op == ir::Op::Decorate && qualifier.number == indexOf(spv::Decoration::BuiltIn) &&
         qualifier.operands.size() == 1;
}

}  // namespace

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
