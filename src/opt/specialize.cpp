// Freezing turns a specialization constant, and all that then becomes known, into a constant in place, so that its
// users and the array types that it sizes need no change.
#include "opt/specialize.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "ir/evaluate.h"
#include "ir/spec_defaults.h"
#include "opt/common.h"
#include "support/format.h"
#include "support/sorted.h"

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
  const Scalar scalar = scalarOf(type);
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

ValueId foldDependent(Module& module, const Inst& inst) {
  const auto isConstant = [&](ValueId operand) { return module.isConstant(operand); };
  if (!std::ranges::all_of(inst.values(), isConstant)) return ValueId::None;
  const Op op = inst.op == Op::SpecConstantComposite ? Op::CompositeConstruct : inst.op;
  return evaluate(module, op, inst.type, inst.values(), inst.literals());
}

class Specializer {
 public:
  explicit Specializer(Module& module) : module_(module), byId_(module.arena), byName_(module.arena), freezes_(module) {
    for (uint32_t i = 1; i < module.bound(); ++i) {
      const auto id = static_cast<ValueId>(i);
      if (module[id].op != Op::SpecConstant) continue;
      const ir::Symbol& symbol = module.symbolOf(id);
      const ir::Decoration* number = findDecoration(symbol.decorations, Decoration::SpecId);
      if (number != nullptr) byId_.push({number->literal, id});
      byName_.push({symbol.name, id});
    }
    std::ranges::sort(byId_);
    std::ranges::sort(byName_);
  }

  std::string_view run(const Specialization& request) {
    if (byName_.empty()) return {};
    for (ConstantSetting& setting : request.settings) {
      const std::optional<uint32_t> number = parseWhole<uint32_t>(setting.constant);
      if (number ? apply(setting, withKey(byId_, *number)) : apply(setting, withKey(byName_, setting.constant)))
        continue;
      return format(module_.arena, "'{}' is not a value that specialization constant '{}' can have", setting.value,
                    setting.constant);
    }
    for (const auto& [number, bits] : request.values) {
      for (const Entry<uint32_t>& entry : withKey(byId_, number)) {
        const TypeId type = module_.typeOf(entry.constant);
        if (freezes_.get(entry.constant)) continue;
        setDefault(entry.constant,
                   type == TypeId::Bool ? module_.boolConstant(bits != 0) : module_.constant(type, bits));
      }
    }
    const std::string_view overlap = changesDefaults_ ? findSpecializedOverlap(module_) : "";
    if (!overlap.empty()) return overlap;
    freeze(request.freezesAll);
    if (!settleLengths()) return "the specialization constants give an array a length that it cannot have";
    clampIndices();
    return settleWorkgroupSize();
  }

 private:
  template <typename Key>
  struct Entry {
    Key key;
    ValueId constant;

    auto operator<=>(const Entry&) const = default;
  };

  template <typename Key>
  static std::span<const Entry<Key>> withKey(const List<Entry<Key>>& entries, Key key) {
    return equalRange(entries.span(), key, &Entry<Key>::key);
  }

  // Returns false if the value does not fit.
  template <typename Key>
  bool apply(ConstantSetting& setting, std::span<const Entry<Key>> entries) {
    for (const Entry<Key>& entry : entries) {
      const ValueId value = parseValue(module_, module_.typeOf(entry.constant), setting.value);
      if (value == ValueId::None) return false;
      setDefault(entry.constant, value);
      freezes_[entry.constant] |= setting.freezes;
      setting.isFound = true;
    }
    return true;
  }

  void setDefault(ValueId constant, ValueId value) {
    changesDefaults_ |= module_.bitsOf(constant) != module_.bitsOf(value);
    module_.setOperands(module_[constant], {}, module_[value].literals());
  }

  // Instructions go on with the interned constant, so that equal ids still mean equal bits.
  void freeze(bool all) {
    ValueMap<ValueId> frozen(module_);
    for (uint32_t i = 1, bound = module_.bound(); i < bound; ++i) {
      const auto id = static_cast<ValueId>(i);
      Inst& inst = module_[id];
      for (ValueId& operand : inst.values()) {
        if (frozen.get(operand) != ValueId::None) operand = frozen.get(operand);
      }
      if (!inst.has(Flags::Specialized) || (inst.op == Op::SpecConstant && !all && !freezes_.get(id))) continue;
      const ValueId constant =
          inst.op == Op::SpecConstant ? module_.constant(inst.type, module_.bitsOf(id)) : foldDependent(module_, inst);
      if (constant == ValueId::None) continue;
      frozen[id] = constant;
      // A composite keeps its symbol, which may say that it is the workgroup size.
      const uint32_t symbol = inst.op == Op::SpecConstantComposite ? inst.symbolIndex() : 0;
      inst = module_[constant];
      inst.setSymbolIndex(symbol);
    }
  }

  // SPIR-V wants a length of one or more as a constant's default too.
  bool settleLengths() {
    for (uint32_t i = indexOf(TypeId::FirstInTable); i < module_.types.bound(); ++i) {
      const ir::Type& type = module_.types[static_cast<TypeId>(i)];
      if (type.kind != TypeKind::Array || type.count != 0) continue;
      const bool isFrozen = module_.isConstant(type.length);
      if (!isFrozen && module_[type.length].op != Op::SpecConstant) continue;
      const int64_t length = module_.integerOf(type.length);
      if (length < 1 || length > INT32_MAX) return false;
      if (isFrozen) module_.types.settleLength(static_cast<TypeId>(i), static_cast<uint32_t>(length));
    }
    return true;
  }

  // A literal index past a frozen length is invalid even where it never runs, and undefined where it does.
  void clampIndices() {
    for (uint32_t i = 1; i < module_.bound(); ++i) {
      const Inst& inst = module_[static_cast<ValueId>(i)];
      if (inst.op != Op::CompositeExtract && inst.op != Op::CompositeInsert) continue;
      TypeId type = module_.typeOf(inst.values().back());
      for (uint32_t& index : inst.literals().first(inst.literalCount - (inst.has(Flags::Decorated) ? 2 : 0))) {
        if (const uint32_t count = module_.types.partCount(type); count != 0) index = std::min(index, count - 1);
        type = module_.types.partType(type, index);
      }
    }
  }

  bool fitsDerivativeGroups(std::span<const uint32_t> sizes) const {
    return std::ranges::none_of(module_.entry.modes, [sizes](const ir::ExecutionMode& each) {
      if (each.mode == spv::ExecutionMode::DerivativeGroupQuadsKHR) return sizes[0] % 2 != 0 || sizes[1] % 2 != 0;
      return each.mode == spv::ExecutionMode::DerivativeGroupLinearKHR && sizes[0] * sizes[1] * sizes[2] % 4 != 0;
    });
  }

  // The built-in overrides the mode, but some readers know only LocalSize, and LocalSizeId is a feature of the device.
  std::string_view settleWorkgroupSize() {
    List<ValueId>& roots = module_.roots;
    ValueId* builtIn = std::ranges::find_if(roots, [this](ValueId root) {
      const bool isComposite =
          module_[root].op == Op::ConstantComposite || module_[root].op == Op::SpecConstantComposite;
      return isComposite && hasDecoration(module_.symbolOf(root).decorations, Decoration::BuiltIn);
    });
    ir::ExecutionMode* mode = std::ranges::find_if(module_.entry.modes, [](const ir::ExecutionMode& each) {
      return each.mode == spv::ExecutionMode::LocalSize || each.mode == spv::ExecutionMode::LocalSizeId;
    });
    if (mode == module_.entry.modes.end()) return {};
    const Values axes = builtIn != roots.end() ? Values(module_[*builtIn].values()) : mode->values;
    const std::span<uint32_t> sizes = module_.arena.filled<uint32_t>(axes.size());
    ir::SpecDefaults defaults(module_);
    bool isFrozen = true;
    for (size_t i = 0; i < axes.size(); ++i) {
      const ValueId size = defaults.of(axes[i]);
      if (module_[size].op == Op::Constant) sizes[i] = module_[size].literal(0);
      if (sizes[i] == 0 && module_.isConstant(axes[i]))
        return "the specialization constants give the workgroup a size of zero";
      sizes[i] = std::max(sizes[i], 1U);
      isFrozen &= module_.isConstant(axes[i]);
    }
    if (axes.empty() || (!isFrozen && mode->mode == spv::ExecutionMode::LocalSizeId)) return {};
    if (isFrozen && !fitsDerivativeGroups(sizes)) {
      return "the specialization constants give the workgroup a size that its derivative groups do not divide";
    }
    *mode = {.mode = spv::ExecutionMode::LocalSize, .literals = sizes};
    if (isFrozen && builtIn != roots.end()) {
      module_[*builtIn].setSymbolIndex(0);
      std::rotate(builtIn, builtIn + 1, roots.end());
      roots.pop();
    }
    return {};
  }

  Module& module_;
  List<Entry<uint32_t>> byId_;
  List<Entry<std::string_view>> byName_;
  ValueMap<bool> freezes_;
  bool changesDefaults_ = false;
};

}  // namespace

std::string_view specialize(Module& module, const Specialization& request) {
  if (request.settings.empty() && !request.freezesAll) return {};
  return Specializer(module).run(request);
}

bool freezeConstants(Module& module) {
  return specialize(module, {.freezesAll = true}).empty();
}

}  // namespace burnish::opt
