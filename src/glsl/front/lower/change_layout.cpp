#include "glsl/front/lower/change_layout.h"

#include "glsl/front/lower/statements.h"

namespace burnish::glsl {
namespace {

// A conversion is written out for at most this many parts, so that its code stays in proportion to the source.
constexpr uint32_t kMostPartsWrittenOut = 1024;

bool differInScalars(const ir::Types& types, TypeId a, TypeId b) {
  if (a == b) return false;
  if (a < TypeId::FirstInTable) return true;
  const uint32_t parts = types.kindOf(a) == TypeKind::Struct ? types.partCount(a) : 1;
  for (uint32_t i = 0; i < parts; ++i) {
    if (differInScalars(types, types.partType(a, i), types.partType(b, i))) return true;
  }
  return false;
}

class LayoutChanger {
 public:
  explicit LayoutChanger(ir::Builder& builder) : builder_(builder), module_(builder.module), types_(module_.types) {}

  // `copies` is how often the arrays around this value repeat its conversion.
  ValueId change(ValueId value, TypeId to, uint64_t copies) {
    const TypeId from = module_.typeOf(value);
    if (from == to) return value;
    if (to < TypeId::FirstInTable) return changeBool(value, from, to);
    if (module_.target.spirv >= SpirvVersion::V1_4 && !differInScalars(types_, from, to)) {
      return builder_.append(Op::CopyLogical, to, {value});
    }
    const uint32_t count = types_.partCount(to);
    if (types_.kindOf(to) == TypeKind::Array) {
      if (count == 0 || copies * count > kMostPartsWrittenOut) return changeInLoop(value, to, copies);
      copies *= count;
    }
    constexpr uint32_t kMostParts = 1U << 20;
    parts_ += count;
    requireOfInput(parts_ < kMostParts, "a value is too large to be copied to or from a block as a whole");
    const std::span<ValueId> parts = module_.arena.filled<ValueId>(count);
    for (uint32_t i = 0; i < count; ++i) parts[i] = change(builder_.extract(value, i), types_.partType(to, i), copies);
    return builder_.emit(Op::CompositeConstruct, to, parts);
  }

 private:
  // The type that a function's variable has for it: from SPIR-V 1.5 on, one without strides and offsets.
  TypeId heldAs(TypeId type) {
    if (module_.target.spirv <= SpirvVersion::V1_4) return type;
    if (isArray(types_, type)) {
      return types_.array(heldAs(types_[type].element), types_[type].length, types_[type].count, 0);
    }
    if (!isStruct(types_, type)) return type;
    const ir::Struct& structure = types_.structOf(type);
    if (!hasDecoration(structure.members[0].decorations, Decoration::Offset)) return type;
    const std::span<ir::Member> members = module_.arena.copy(structure.members);
    for (ir::Member& member : members) member = {heldAs(member.type), member.name};
    return types_.addStruct({structure.name, members});
  }

  ValueId changeBool(ValueId value, TypeId from, TypeId to) {
    if (ir::scalarOf(to) == Scalar::Bool) return builder_.emit(Op::INotEqual, to, {value, module_.zero(from)});
    return builder_.emit(Op::Select, to, {value, module_.splat(to, module_.uintConstant(1)), module_.zero(to)});
  }

  ValueId element(ValueId array, ValueId index) {
    const TypeId type = types_.partType(types_.pointeeOf(module_.typeOf(array)));
    return builder_.append(Op::AccessChain, types_.pointer(StorageClass::Function, type), {array, index});
  }

  ValueId changeInLoop(ValueId value, TypeId to, uint64_t copies) {
    value = change(value, heldAs(module_.typeOf(value)), copies);
    const TypeId held = heldAs(to);
    const ValueId length = types_[to].length;
    const TypeId indexType = module_.typeOf(length);
    const ValueId source = builder_.variable(module_.typeOf(value));
    const ValueId result = builder_.variable(held);
    const ValueId counter = builder_.variable(indexType);
    builder_.store(source, value);
    builder_.store(counter, module_.zero(indexType));

    const ValueId loop = builder_.open(Op::Loop);
    builder_.region();
    const ValueId index = builder_.load(counter);
    exitUnless(builder_, builder_.emit(Op::ULessThan, TypeId::Bool, {index, length}), loop);
    const ValueId converted = change(builder_.load(element(source, index)), types_.partType(held), copies);
    builder_.store(element(result, index), converted);
    builder_.store(counter, builder_.emit(Op::IAdd, indexType, {index, module_.constant(indexType, 1)}));
    builder_.next();
    builder_.close();
    return change(builder_.load(result), to, copies);
  }

  ir::Builder& builder_;
  Module& module_;
  ir::Types& types_;
  uint32_t parts_ = 0;
};

}  // namespace

ValueId changeLayout(ir::Builder& builder, ValueId value, TypeId type) {
  return builder.module.typeOf(value) == type ? value : LayoutChanger(builder).change(value, type, 1);
}

}  // namespace burnish::glsl
