// Parameters that hold samplers beside plain members, and that their function writes to. A sampler cannot be copied, so
// such a parameter points at the caller's uniform, and its plain members get a local of the same shape.

#include "glsl/front/lower/lowerer.h"
#include "glsl/language/type_queries.h"
#include "ir/opengl.h"
#include "support/limits.h"

namespace burnish::glsl {
namespace {

class PlainCopier {
 public:
  PlainCopier(ir::Builder& code, Diagnostics& diagnostics, SourceRange where)
      : code_(code), module_(code.module), types_(module_.types), diagnostics_(diagnostics), where_(where) {}

  // An `int` stands in for each opaque member, so that the others keep their numbers.
  ir::TypeId plainType(ir::TypeId type) {
    countPart();
    if (!types_.holdsOpaque(type)) return type;
    if (!hasPlainParts(type)) return ir::TypeId::Int;
    if (isArray(types_, type)) return module_.arrayType(plainType(types_[type].element), types_[type].count);
    const std::span<ir::Member> members = module_.arena.copy(types_.structOf(type).members);
    for (ir::Member& member : members) member.type = plainType(member.type);
    return types_.addStruct(
        {.name = format(module_.arena, "{}Values", types_.structOf(type).name), .members = members});
  }

  void copy(ir::ValueId from, ir::ValueId to, ir::Flags flags = ir::Flags::None) {
    countPart();
    const ir::TypeId type = types_.pointeeOf(module_.typeOf(from));
    if (!types_.holdsOpaque(type)) return code_.store(to, code_.load(from, flags));
    for (uint32_t i = 0; i < types_.partCount(type); ++i) {
      if (!hasPlainParts(types_.partType(type, i))) continue;
      const ir::ValueId source = part(from, i);
      copy(source, part(to, i),
           isArray(types_, type) ? ir::Flags::None : precisionOf(types_.structOf(type).members[i]));
    }
  }

 private:
  bool hasPlainParts(ir::TypeId type) const {
    return !types_.holdsOpaque(type) || isKind(types_, innermostElement(types_, type), ir::TypeKind::Struct);
  }

  static ir::Flags precisionOf(const ir::Member& member) {
    if (!ir::findDecoration(member.decorations, spv::Decoration::RelaxedPrecision)) return ir::Flags::None;
    const bool isLow = hasDecoration(member.decorations, ir::gl::kLowPrecision);
    return isLow ? ir::Flags::Relaxed | ir::Flags::Low : ir::Flags::Relaxed;
  }

  ir::ValueId part(ir::ValueId whole, uint32_t index) {
    const ir::TypeId pointer = module_.typeOf(whole);
    const ir::TypeId type = types_.partType(types_.pointeeOf(pointer), index);
    return code_.append(ir::Op::AccessChain, types_.pointer(types_.storageOf(pointer), type),
                        {whole, module_.intConstant(static_cast<int32_t>(index))});
  }

  void countPart() {
    if (++parts_ > limits::kMembers) diagnostics_.fatal(where_, "this parameter has too many parts to be written to");
  }

  ir::Builder& code_;
  ir::Module& module_;
  ir::Types& types_;
  Diagnostics& diagnostics_;
  SourceRange where_;
  uint32_t parts_ = 0;
};

}  // namespace

void Lowerer::copyPlainMembers(const Variable& parameter) {
  PlainCopier copier(code_, context_.language.diagnostics, parameter.where);
  const ir::ValueId local = code_.variable(copier.plainType(parameter.type), nameOf(parameter));
  copier.copy(parameter.value, local);
  plainCopies_.push({parameter.value, local});
}

ir::ValueId Lowerer::plainCopyOf(ir::ValueId pointer) const {
  while (module_[pointer].op == ir::Op::AccessChain) pointer = module_[pointer].value(0);
  for (const auto& [parameter, local] : plainCopies_) {
    if (parameter == pointer) return local;
  }
  return ir::ValueId::None;
}

void Lowerer::checkPassedOn(const Expr& argument, ir::ValueId pointer) const {
  if (plainCopyOf(pointer) == ir::ValueId::None) return;
  if (!isKind(types_, innermostElement(types_, argument.type), ir::TypeKind::Struct)) return;
  context_.language.diagnostics.fatal(
      argument.range(),
      "passing on a struct that holds an opaque type, in a function that writes to it, is not supported");
}

}  // namespace burnish::glsl
