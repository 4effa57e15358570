#include "glsl/write/operations.h"

namespace burnish::glsl::write {

void Operations::checkIndex(TypeId type, ValueId chain) {
  if (!dialect_.translates) return;
  if (chain != ValueId::None && isArray(module_.types, type) && dialect_.isEs() &&
      module_.entry.stage == Stage::Fragment && storageOf(module_, chain) == StorageClass::Output &&
      !hasDecoration(module_.symbolOf(variableOf(module_, chain)).decorations, Decoration::BuiltIn)) {
    dialect_.refuse("an index of fragment outputs that is not constant");
  }
  const TypeId element = innermostElement(module_.types, type);
  const bool isResource = isBlockType(module_.types, element) ? !module_.types.structOf(element).name.starts_with("gl_")
                                                              : module_.types.holdsOpaque(element);
  if (isResource) dialect_.need(kGpuShader5, "a resource index that is not constant");
}

// `a == b` and `a != b` of vectors.
Binding Operations::writeReduction(const Inst& inst) {
  const Inst& lanes = module_[inst.value(0)];
  const text::Operator& row = operatorOf(lanes.op);
  const bool isWhole = row.binding == Binding::Equality && (row.letters[0] == '=') == (inst.op == Op::All);
  if (isWhole && plan_.isInline(inst.value(0))) return writeBinary(lanes, lanes.op);
  return writeFound(inst, inst.op, 0, inst.values());
}

Binding Operations::writeOwnOperation(ValueId id) {
  const Inst& inst = module_[id];
  switch (inst.op) {
    case Op::Load: {
      if (isBlockType(module_.types, inst.type)) dialect_.refuse("a copy of a whole block");
      writePointer(inst.value(0));
      const ValueId root = variableOf(module_, inst.value(0));
      const bool isGlobal = module_[root].op == Op::Variable && module_[root].has(Flags::ModuleLevel);
      if (isGlobal && hasDecoration(module_.symbolOf(root).decorations, ir::gl::kSubroutine)) out_ << "()";
      return Binding::Postfix;
    }
    case Op::ArrayLength: {
      const uint32_t start = (out_ << "uint(").size();
      writePointer(inst.value(0));
      writePart(pointeeOf(module_, inst.value(0)), inst.literal(0), out_.size() == start);
      out_ << ".length())";
      return Binding::Postfix;
    }
    case Op::Select: return writeFound(inst, Op::Select, 0, {inst.value(2), inst.value(1), inst.value(0)});
    case Op::Any:
    case Op::All: return writeReduction(inst);
    case Op::Kill:
    case Op::TerminateInvocation: out_ << "discard"; return Binding::Postfix;
    default:
      if (traitsOf(inst.op).terminator) refuseOperation(inst.op);
      return traitsOf(inst.op).texture ? writeImageFunction(id) : writeBuiltIn(id);
  }
}

}  // namespace burnish::glsl::write
