#include "glsl/front/lower/opaque_parameters.h"

#include "ir/opengl.h"
#include "support/limits.h"

namespace burnish::glsl {
namespace {

class PlainCopier {
 public:
  PlainCopier(ir::Builder& code, Diagnostics& diagnostics, SourceRange where)
      : code_(code), module_(code.module), types_(module_.types), diagnostics_(diagnostics), where_(where) {}

  // An `int` stands in for each opaque member, so that the others keep their numbers.
  TypeId plainType(TypeId type) {
    countPart();
    if (!types_.holdsOpaque(type)) return type;
    if (!hasPlainParts(type)) return TypeId::Int;
    if (isArray(types_, type)) return module_.arrayType(plainType(types_[type].element), types_[type].count);
    const std::span<ir::Member> members = module_.arena.copy(types_.structOf(type).members);
    for (ir::Member& member : members) member.type = plainType(member.type);
    return types_.addStruct(
        {.name = format(module_.arena, "{}Values", types_.structOf(type).name), .members = members});
  }

  void copy(ValueId from, ValueId to, Flags flags = Flags::None) {
    countPart();
    const TypeId type = pointeeOf(module_, from);
    if (!types_.holdsOpaque(type)) return code_.store(to, code_.load(from, flags));
    for (uint32_t i = 0; i < types_.partCount(type); ++i) {
      if (!hasPlainParts(types_.partType(type, i))) continue;
      const ValueId source = part(from, i);
      copy(source, part(to, i), isArray(types_, type) ? Flags::None : precisionOf(types_.structOf(type).members[i]));
    }
  }

 private:
  bool hasPlainParts(TypeId type) const {
    return !types_.holdsOpaque(type) || isStruct(types_, innermostElement(types_, type));
  }

  static Flags precisionOf(const ir::Member& member) {
    if (!hasDecoration(member.decorations, Decoration::RelaxedPrecision)) return Flags::None;
    const bool isLow = hasDecoration(member.decorations, ir::gl::kLowPrecision);
    return isLow ? Flags::Relaxed | Flags::Low : Flags::Relaxed;
  }

  ValueId part(ValueId whole, uint32_t index) {
    const TypeId type = types_.partType(pointeeOf(module_, whole), index);
    return code_.append(Op::AccessChain, types_.pointer(storageOf(module_, whole), type),
                        {whole, module_.intConstant(static_cast<int32_t>(index))});
  }

  void countPart() {
    if (++parts_ > limits::kMembers) diagnostics_.fatal(where_, "this parameter has too many parts to be written to");
  }

  ir::Builder& code_;
  Module& module_;
  ir::Types& types_;
  Diagnostics& diagnostics_;
  SourceRange where_;
  uint32_t parts_ = 0;
};

}  // namespace

void PlainCopies::add(const Variable& parameter) {
  PlainCopier copier(code_, context_.diagnostics, parameter.where);
  const ValueId local = code_.variable(copier.plainType(parameter.type), context_.names.text(parameter.name));
  copier.copy(parameter.value, local);
  copies_.push({parameter.value, local});
}

ValueId PlainCopies::find(ValueId pointer) const {
  pointer = rootOf(context_.module, pointer);
  for (const auto& [parameter, local] : copies_) {
    if (parameter == pointer) return local;
  }
  return ValueId::None;
}

void PlainCopies::checkPassedOn(const Expr& argument, ValueId pointer) const {
  if (empty() || find(pointer) == ValueId::None) return;
  if (!isStruct(context_.module.types, innermostElement(context_.module.types, argument.type))) return;
  context_.diagnostics.fatal(
      argument.range(),
      "passing on a struct that holds an opaque type, in a function that writes to it, is not supported");
}

}  // namespace burnish::glsl
