// Freezing turns a specialization constant, and all that then becomes known, into a constant in place, so that its
// users and the array types that it sizes need no change.
#include <algorithm>
#include <charconv>
#include <optional>

#include "ir/evaluate.h"
#include "opt/common.h"
#include "opt/optimizer.h"

namespace burnish::opt {
namespace {

template <typename Number, typename... Base>
std::optional<Number> parseWhole(std::string_view text, Base... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

ValueId parseInteger(Module& module, TypeId type, std::string_view text) {
  const bool isNegative = text.starts_with('-');
  if (isNegative) text.remove_prefix(1);
  if (text.ends_with('u') || text.ends_with('U')) text.remove_suffix(1);
  const bool isHex = text.starts_with("0x") || text.starts_with("0X");
  const std::optional<uint64_t> magnitude =
      isHex ? parseWhole<uint64_t>(text.substr(2), 16) : parseWhole<uint64_t>(text);
  const ir::Scalar scalar = scalarOf(type);
  uint64_t most = ~uint64_t{0} >> (64 - bitsOf(scalar));
  if (isNegative) most = isSigned(scalar) ? most / 2 + 1 : 0;
  if (!isNegative && !isHex && isSigned(scalar)) most /= 2;
  if (!magnitude || *magnitude > most) return ValueId::None;
  return module.constant(type, isNegative ? -*magnitude : *magnitude);
}

ValueId parseValue(Module& module, TypeId type, std::string_view text) {
  if (type == TypeId::Bool && (text == "true" || text == "false")) return module.boolConstant(text == "true");
  if (!isFloat(scalarOf(type))) return parseInteger(module, type, text);
  if (text.ends_with('f') || text.ends_with('F')) text.remove_suffix(1);
  const std::optional<double> number = parseWhole<double>(text);
  return number ? module.floatConstant(type, *number) : ValueId::None;
}

bool isNamed(const Module& module, ValueId id, std::string_view name) {
  const ir::Symbol& symbol = module.symbolOf(id);
  const ir::Decoration* number = findDecoration(symbol.decorations, spv::Decoration::SpecId);
  return symbol.name == name || (number != nullptr && parseWhole<uint32_t>(name) == number->literal);
}

ValueId foldDependent(Module& module, const Inst& inst) {
  const auto isConstant = [&](ValueId operand) { return module.isConstant(operand); };
  if (!std::all_of(inst.values().begin(), inst.values().end(), isConstant)) return ValueId::None;
  const Op op = inst.op == Op::SpecConstantComposite ? Op::CompositeConstruct : inst.op;
  return evaluate(module, op, inst.type, inst.values(), inst.literals());
}

bool settleArrayLengths(Module& module) {
  for (uint32_t i = indexOf(TypeId::FirstInTable); i < module.types.bound(); ++i) {
    const ir::Type& type = module.types[static_cast<TypeId>(i)];
    if (type.kind != TypeKind::Array || type.count != 0 || !module.isConstant(type.length)) continue;
    const int64_t length = module.integerOf(type.length);
    if (length < 1 || length > INT32_MAX) return false;
    module.types.settleLength(static_cast<TypeId>(i), static_cast<uint32_t>(length));
  }
  return true;
}

// `valueOf` gives the constant that a SpecConstant becomes, or None. Instructions go on with the interned constant,
// so that equal ids still mean equal bits.
template <typename ValueOf>
bool freeze(Module& module, const ValueOf& valueOf) {
  ValueMap<ValueId> frozen(module);
  for (uint32_t i = 1, bound = module.bound(); i < bound; ++i) {
    const auto id = static_cast<ValueId>(i);
    Inst& inst = module[id];
    for (ValueId& operand : inst.values()) {
      if (frozen.get(operand) != ValueId::None) operand = frozen.get(operand);
    }
    if (!inst.has(Flags::Specialized)) continue;
    const ValueId constant = inst.op == Op::SpecConstant ? valueOf(id) : foldDependent(module, inst);
    if (constant == ValueId::None) continue;
    frozen[id] = constant;
    // A composite keeps its symbol, which may say that it is the workgroup size.
    const uint32_t symbol = inst.op == Op::SpecConstantComposite ? inst.aux : 0;
    inst = module[constant];
    inst.aux = symbol;
  }
  return settleArrayLengths(module);
}

}  // namespace

SpecializeResult specialize(Module& module, std::string_view constant, std::string_view value) {
  const SpecializeResult result = setDefault(module, constant, value);
  if (result != SpecializeResult::Done) return result;
  const bool fits = freeze(module, [&](ValueId id) {
    return isNamed(module, id, constant) ? module.constant(module.typeOf(id), module.bitsOf(id)) : ValueId::None;
  });
  return fits ? SpecializeResult::Done : SpecializeResult::BadValue;
}

SpecializeResult setDefault(Module& module, std::string_view constant, std::string_view value) {
  SpecializeResult result = SpecializeResult::NoSuchConstant;
  for (uint32_t i = 1, bound = module.bound(); i < bound; ++i) {
    const auto id = static_cast<ValueId>(i);
    if (module[id].op != Op::SpecConstant || !isNamed(module, id, constant)) continue;
    const ValueId parsed = parseValue(module, module.typeOf(id), value);
    if (parsed == ValueId::None) return SpecializeResult::BadValue;
    module.setOperands(module[id], {}, module[parsed].literals());
    result = SpecializeResult::Done;
  }
  return result;
}

bool freezeConstants(Module& module, std::span<const ConstantBits> values) {
  return freeze(module, [&](ValueId id) {
    const ir::Decoration* number = findDecoration(module.symbolOf(id).decorations, spv::Decoration::SpecId);
    const auto given = number != nullptr ? std::ranges::find(values, number->literal, &ConstantBits::id) : values.end();
    const uint64_t bits = given != values.end() ? given->bits : module.bitsOf(id);
    return module.typeOf(id) == TypeId::Bool ? module.boolConstant(bits != 0)
                                             : module.constant(module.typeOf(id), bits);
  });
}

}  // namespace burnish::opt
