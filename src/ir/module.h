#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/instruction.h"
#include "ir/types.h"
#include "support/id_table.h"
#include "support/list.h"
#include "support/target.h"

namespace burnish::ir {

class DebugInfo;

namespace gl {
struct Source;
}

// The name and decorations of a Variable, FunctionParameter, SpecConstant or SpecConstantComposite; a String's text.
struct Symbol {
  std::string_view name;
  Decorations decorations;
};

struct Function {
  std::string_view name;
  TypeId returnType = TypeId::Void;
  // FunctionParameter instructions, which are in no region. A pointer parameter that the callee writes through names
  // a whole Function variable that nothing else names during the call.
  std::span<const ValueId> parameters;
  ValueId body = ValueId::None;  // A Region. None once the function is removed.
  Flags flags = Flags::None;     // Of the result: Relaxed, Precise.
  SourceLoc loc = SourceLoc::None;
  bool mustBeInlined = false;  // The output has no way to declare it.
};

struct ExecutionMode {
  spv::ExecutionMode mode;
  std::span<const uint32_t> literals;
  std::span<const ValueId> values;  // Instead of literals, for LocalSizeId and its like.
};

struct EntryPoint {
  explicit EntryPoint(Arena& arena) : modes(arena) {}

  Stage stage = Stage::Vertex;
  std::string_view name;
  FunctionId function = FunctionId::None;
  List<ExecutionMode> modes;
};

// What a module's own float controls allow.
enum class FloatRules : uint8_t {
  Loose,
  Strict,     // No rewrite may change a result.
  Untouched,  // Arithmetic rounds or flushes otherwise than the evaluator's, so none is folded.
};

// Instructions are only ever added, and never move: ids and references stay valid. What no function, type or root
// reaches is not written.
class Module {
 public:
  Module(Arena& memory, Target targetToUse);
  // A copy that passes may change. It shares names, decorations and all else that is const, so `other` must outlive it.
  Module(Arena& memory, const Module& other);

  Inst& operator[](ValueId id) { return chunks_[indexOf(id) >> kChunkBits][indexOf(id) & (kChunkSize - 1)]; }
  const Inst& operator[](ValueId id) const {
    return chunks_[indexOf(id) >> kChunkBits][indexOf(id) & (kChunkSize - 1)];
  }
  TypeId typeOf(ValueId id) const { return (*this)[id].type; }

  // Every id in use is below this. Ids are given out in rising order.
  uint32_t bound() const { return bound_; }

  // A new instruction that is in no region yet.
  ValueId add(Op op, TypeId type, Values values = {}, Literals literals = {}, Flags flags = Flags::None) {
    if ((bound_ & (kChunkSize - 1)) == 0) [[unlikely]] {
      addChunk();
    }
    const auto id = static_cast<ValueId>(bound_++);
    setOperands(*new (&(*this)[id]) Inst{.op = op, .flags = flags, .type = type}, values, literals);
    return id;
  }

  void setOperands(Inst& inst, Values values, Literals literals = {}) {
    requireOfInput(values.size() + literals.size() <= kMaxOperands,
                   "an instruction has more operands than SPIR-V can hold");
    inst.operands = arena.allocate<ValueId>(values.size() + literals.size());
    inst.valueCount = static_cast<uint16_t>(values.size());
    inst.literalCount = static_cast<uint16_t>(literals.size());
    for (size_t i = 0; i < values.size(); ++i) inst.operands[i] = values[i];
    for (size_t i = 0; i < literals.size(); ++i) inst.literals()[i] = literals[i];
  }

  // ---- Constants. They are interned, so equal ids mean equal bits.

  // `bits` is the value's representation; bits beyond the scalar's width are dropped.
  ValueId constant(TypeId scalar, uint64_t bits);
  ValueId boolConstant(bool value) { return constant(TypeId::Bool, value ? 1 : 0); }
  ValueId intConstant(int32_t value) {
    const auto bits = static_cast<uint32_t>(value);
    if (bits >= std::size(smallInts_)) return constant(TypeId::Int, bits);
    if (smallInts_[bits] == ValueId::None) smallInts_[bits] = constant(TypeId::Int, bits);
    return smallInts_[bits];
  }
  ValueId uintConstant(uint32_t value) { return constant(TypeId::Uint, value); }
  // `value` rounded to any floating-point scalar.
  ValueId floatConstant(TypeId scalar, double value);
  // One part for each lane, column, element or member. A SpecConstantComposite if any part is specialized.
  ValueId composite(TypeId type, Values parts);
  // The scalar constant in every lane of a numeric type.
  ValueId splat(TypeId type, ValueId scalar);
  // Of any type. ConstantNull stands only for arrays, structs and pointers.
  ValueId zero(TypeId type);
  // Whether SPIR-V can write that constant. It cannot for handles, pointers and storage-only scalars.
  bool hasZero(TypeId type) const;
  ValueId undef(TypeId type);
  // What reading something unwritten gives: zero, if the type has one.
  ValueId unwritten(TypeId type) { return hasZero(type) ? zero(type) : undef(type); }
  ValueId string(std::string_view text);
  // Interned too. instruction.h describes them.
  ValueId typeOperand(TypeId type);
  ValueId literalOperand(uint32_t word);

  // Known now: Constant, ConstantComposite or ConstantNull. Not specialized, and not Undef.
  bool isConstant(ValueId id) const {
    const Op op = (*this)[id].op;
    return op == Op::Constant || op == Op::ConstantComposite || op == Op::ConstantNull;
  }
  bool isSpecialized(ValueId id) const { return (*this)[id].has(Flags::Specialized); }

  // Of a Constant, or the default of a SpecConstant.
  uint64_t bitsOf(ValueId scalar) const {
    const Inst& inst = (*this)[scalar];
    return inst.literal(0) | uint64_t{inst.literal(1)} << 32;
  }
  // Sign-extended if the type is signed.
  int64_t integerOf(ValueId scalar) const;
  double floatOf(ValueId scalar) const;
  // Of a ConstantComposite, ConstantNull or Undef. The index must be in range.
  ValueId partOf(ValueId composite, uint32_t index);

  // ---- Other module-level values.

  // Never interned. The symbol has its SpecId.
  ValueId addSpecConstant(TypeId scalar, uint64_t defaultBits, const Symbol& symbol);
  // An OpSpecConstantOp.
  ValueId specOperation(Op op, TypeId type, Values values, Literals literals = {});
  ValueId addGlobal(TypeId pointer, const Symbol& symbol, Flags flags = Flags::None,
                    ValueId initializer = ValueId::None);
  // The Private variable that only ever holds a constant, for indexing it at run time. One a constant.
  ValueId tableOf(ValueId constant);

  TypeId arrayType(TypeId element, ValueId length, uint32_t stride = 0);
  TypeId arrayType(TypeId element, uint32_t count, uint32_t stride = 0) {
    return types.array(element, uintConstant(count), count, stride);
  }

  // `operands` are all those of the declaration, in order; only an Intrinsic has a literal. `component` may be None.
  TypeId parameterizedType(Op declaration, TypeId component, Values operands, bool isOpaque = false,
                           Literals literals = {});
  std::span<const ValueId> parametersOf(TypeId type) const { return (*this)[types[type].parameters].values(); }
  // Empty for an instruction of a fitting kind that was given none.
  const Symbol& symbolOf(ValueId id) const { return symbols_[(*this)[id].symbolIndex()]; }
  void setSymbol(ValueId id, const Symbol& symbol) { (*this)[id].setSymbolIndex(symbols_.push(symbol)); }

  // For output that people read: from now on a value remembers the source's variable that it was first assigned to.
  void startNamingValues() { valueNames_.resize(chunks_.size() * kChunkSize); }
  bool namesValues() const { return !valueNames_.empty(); }
  // Empty for a value without a name.
  std::string_view nameOfValue(ValueId id) const {
    return namesValues() ? symbols_[valueNames_[id]].name : std::string_view();
  }
  void nameValue(ValueId id, std::string_view name) {
    if (namesValues() && !name.empty()) setValueName(id, symbols_.push({name}));
  }
  void nameValueAfter(ValueId id, ValueId variable) {
    if (namesValues() && !symbolOf(variable).name.empty()) setValueName(id, (*this)[variable].symbolIndex());
  }
  void inheritName(ValueId heir, ValueId from) {
    if (namesValues()) setValueName(heir, valueNames_[from]);
  }

  // Whether the shader may only load, store and convert this 8- or 16-bit scalar. No pass may then add constants of
  // it or other operations on it, since they need a device feature that the application has not asked for.
  bool isStorageOnly(TypeId type) const { return (storageOnlyScalars >> indexOf(scalarOf(type)) & 1) != 0; }

  // The constructor that copies a module names each field.
  Arena& arena;
  Target target;
  Types types;
  List<Function, FunctionId> functions{arena};
  EntryPoint entry{arena};
  // Global variables and specialization constants that are written even if nothing uses them.
  List<ValueId> roots{arena};
  // The writer works out the capabilities that the code needs. These are the ones that it cannot see.
  List<spv::Capability> capabilities{arena};
  List<std::string_view> extensions{arena};  // Likewise.
  // Decorate, DecorateId and DecorateString instructions in no region, for what a Decoration cannot hold. The first
  // value is a global variable.
  List<ValueId> annotations{arena};
  bool listsAllFeatures = false;  // The writer adds none to those two, since the device may lack it.
  FloatRules floatRules = FloatRules::Loose;
  spv::MemoryModel memoryModel = spv::MemoryModel::GLSL450;
  spv::SourceLanguage language = spv::SourceLanguage::GLSL;
  uint32_t languageVersion = 0;
  uint32_t storageOnlyScalars = 0;  // One bit a Scalar.
  bool hasExactValues = false;      // Some instruction or function has the flag Precise or Invariant.
  bool hasTextForms = false;        // Legalizing for text has begun. instruction.h lists the forms that may then occur.
  gl::Source* openGl = nullptr;     // Only for Environment::OpenGl. See opengl.h.
  DebugInfo* debugInfo = nullptr;   // Only for source-level debugging. A copy has none.

 private:
  static constexpr uint32_t kChunkBits = 9;
  static constexpr uint32_t kChunkSize = 1U << kChunkBits;

  void addChunk();
  // It has no branch, since which values have names cannot be predicted.
  void setValueName(ValueId id, uint32_t symbol) {
    const bool takesName = (valueNames_[id] == 0) > (*this)[id].has(Flags::ModuleLevel);
    valueNames_[id] |= symbol * uint32_t{takesName};
  }
  ValueId intern(Op op, TypeId type, Values values, Literals literals, Flags flags = Flags::None);

  List<Inst*> chunks_{arena};
  uint32_t bound_ = 0;
  List<Symbol> symbols_{arena};
  List<uint32_t, ValueId> valueNames_{arena};  // Empty, or a symbol for each place in the chunks.
  IdTable<ValueId> interned_;
  ValueId smallInts_[16] = {};  // Every member and lane is indexed by one.
};

// The variable, parameter or buffer reference that a pointer points into.
inline ValueId rootOf(const Module& module, ValueId pointer) {
  while (module[pointer].op == Op::AccessChain) pointer = module[pointer].value(0);
  return pointer;
}

inline spv::StorageClass storageOf(const Module& module, ValueId pointer) {
  return module.types.storageOf(module.typeOf(pointer));
}

inline TypeId pointeeOf(const Module& module, ValueId pointer) {
  return module.types.pointeeOf(module.typeOf(pointer));
}

inline uint32_t hashOf(Op op, TypeId type, Values values, Literals literals) {
  uint32_t hash = mixHash(indexOf(op) << 20, indexOf(type));
  for (const ValueId value : values) hash = mixHash(hash, indexOf(value));
  for (const uint32_t literal : literals) hash = mixHash(hash, literal);
  return hash;
}

inline bool hasOperands(const Inst& inst, Values values, Literals literals) {
  if (inst.valueCount != values.size() || inst.literalCount != literals.size()) return false;
  for (uint32_t i = 0; i < values.size(); ++i) {
    if (inst.value(i) != values[i]) return false;
  }
  for (uint32_t i = 0; i < literals.size(); ++i) {
    if (inst.literal(i) != literals[i]) return false;
  }
  return true;
}

}  // namespace burnish::ir
