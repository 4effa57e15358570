#include "glsl/write/passes.h"

namespace burnish::glsl::write {
namespace {

void markVolatile(Module& module, ValueId variable) {
  if (module[variable].op != Op::Variable || !isBufferBlock(module, variable)) return;
  const ir::Symbol symbol = module.symbolOf(variable);
  if (hasDecoration(symbol.decorations, Decoration::Volatile)) return;
  module.setSymbol(variable, {symbol.name, joined(module.arena, symbol.decorations, {{Decoration::Volatile}})});
}

// `path` starts at an input or output.
void noteVertexMember(const Module& module, std::span<const ValueId> path, VertexUse& use) {
  if (path.size() < 3 || !isBlockType(module.types, legalize::elementTypeOf(module, path[0]))) return;
  const auto member = static_cast<uint32_t>(module.bitsOf(path[2]));
  const TypeId type = module.types.partType(module.types.partType(pointeeOf(module, path[0])), member);
  use.members |= 1U << member % 32;
  use.needsSizes |= isArray(module.types, type) && (path.size() == 3 || !module.isConstant(path[3]));
}

}  // namespace

// GLSL says in a declaration what SPIR-V says at an access: that a buffer is volatile, and which members of gl_in and
// gl_out there are.
void translateAccesses(Legalizing& shader) {
  Module& module = shader.module;
  const auto isConcerned = [&](ValueId global) {
    const bool isVertices =
        isVaryingClass(storageOf(module, global)) && isArray(module.types, pointeeOf(module, global));
    return isVertices || isBufferBlock(module, global);
  };
  if (std::ranges::none_of(shader.survey.globals.list, isConcerned)) return;
  List<ValueId> path(module.arena);
  legalize::forEachOperation(module, shader.functions, [&](const ir::Cursor& at, const Inst& inst) {
    if (inst.op == Op::AccessChain) {
      const StorageClass storage = module.types.storageOf(inst.type);
      if (!isVaryingClass(storage)) return;
      legalize::gatherPath(module, at.next(), path);
      noteVertexMember(module, path.span(),
                       storage == StorageClass::Input ? shader.vertexInputs : shader.vertexOutputs);
    } else if ((inst.op == Op::Load || inst.op == Op::Store) && inst.literalCount != 0) {
      if ((inst.literal(0) & spv::MemoryAccess::Volatile) != 0)
        markVolatile(module, legalize::variableOf(module, inst.value(0)));
    }
  });
}

}  // namespace burnish::glsl::write
