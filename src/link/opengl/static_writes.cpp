#include "link/opengl/program.h"
#include "opt/edit.h"

namespace burnish::link::opengl {

void keepStaticWrites(ir::Module& module) {
  if (module.language == spv::SourceLanguage::ESSL || module.languageVersion >= 140) return;
  if (module.entry.stage != Stage::Vertex) return;
  ir::ValueMap<bool> isKept(module);
  for (const ir::ValueId root : module.roots) isKept[root] = true;
  ir::ValueMap<bool> isWritten(module);
  for (const ir::FunctionId function : opt::reachableFunctions(module)) {
    forEachInstruction(module, module.functions[function].body, [&](ir::ValueId, const ir::Inst& inst) {
      // A store of nothing in particular leaves no trace in GLSL.
      if (inst.op != ir::Op::Store || module[inst.value(1)].op == ir::Op::Undef) return;
      isWritten[rootOf(module, inst.value(0))] = true;
    });
  }

  opt::Inserter start(module, module.functions[module.entry.function].body);
  for (const ir::gl::Declared& declared : module.openGl->declared) {
    if (!declared.isWritten || isWritten.get(declared.global)) continue;
    const Global output(module, declared);
    const bool isVarying = !output.isBuiltIn && isKept.get(output.global) && module.languageVersion < 130;
    if (output.storage != StorageClass::Output || !(isVarying || output.is(spv::BuiltIn::Position))) continue;
    // GLSL 1.10 cannot assign a whole array.
    List<ir::ValueId> chain(module.arena);
    chain.push(output.global);
    for (TypeId type = output.type; type != output.element; type = module.types[type].element) {
      chain.push(module.intConstant(0));
    }
    const TypeId pointer = module.types.pointer(StorageClass::Output, output.element);
    const ir::ValueId target =
        chain.size() == 1 ? output.global : start.add(ir::Op::AccessChain, pointer, chain.span());
    start.store(target, module.zero(output.element));
  }
}

}  // namespace burnish::link::opengl
