#include "link/opengl/program.h"

namespace burnish::link::opengl {

void keepStaticWrites(Module& module) {
  if (module.language == spv::SourceLanguage::ESSL || module.languageVersion >= 140) return;
  if (module.entry.stage != Stage::Vertex) return;
  ValueMap<bool> isKept(module);
  for (const ValueId root : module.roots) isKept[root] = true;
  ValueMap<bool> isWritten(module);
  forEachReachable(module, [&](ValueId, const Inst& inst) {
    // A store of nothing in particular leaves no trace in GLSL.
    if (inst.op != Op::Store || module[inst.value(1)].op == Op::Undef) return;
    isWritten[rootOf(module, inst.value(0))] = true;
  });

  ir::Cursor start(module, module.functions[module.entry.function].body);
  for (const ir::gl::Declared& declared : module.openGl->declared) {
    if (!declared.isWritten || isWritten.get(declared.global)) continue;
    const Global output(module, declared);
    const bool isVarying = !output.isBuiltIn && isKept.get(output.global) && module.languageVersion < 130;
    if (output.storage != StorageClass::Output || !(isVarying || output.is(BuiltIn::Position))) continue;
    // GLSL 1.10 cannot assign a whole array.
    List<ValueId> chain(module.arena);
    chain.push(output.global);
    for (TypeId type = output.type; type != output.element; type = module.types[type].element) {
      chain.push(module.intConstant(0));
    }
    start.store(start.accessChain(chain.span()), module.zero(output.element));
  }
}

}  // namespace burnish::link::opengl
