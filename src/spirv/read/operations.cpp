#include <algorithm>

#include "ir/cursor.h"
#include "ir/float_controls.h"
#include "ir/lanes.h"
#include "spirv/read/function_reader.h"

namespace burnish::spirv {

namespace {

// Whether it belongs before the first function, or is one that passes know only in its proper place.
bool isOutOfPlace(const Instruction& inst) {
  const InstructionInfo& info = instructionInfo(inst.op);
  if (inst.op == Op::FunctionParameter || inst.op == Op::Function) return true;
  return (inst.op > Op::Undef && inst.op <= Op::SpecConstantOp) ||
         (inst.op >= Op::Decorate && inst.op <= Op::GroupMemberDecorate) || (info.hasResult && !info.hasType);
}

// Of the literals of a Load or Store.
bool isOrderedAccess(Literals literals) {
  constexpr uint32_t kOrdered =
      spv::MemoryAccess::Volatile | spv::MemoryAccess::MakePointerAvailable | spv::MemoryAccess::MakePointerVisible;
  return !literals.empty() && (literals[0] & kOrdered) != 0;
}

}  // namespace

void FunctionReader::readInstruction(const Instruction& inst) {
  switch (inst.op) {
    case Op::Line: loc_ = reader_.outline.locationOf(inst); return;
    case Op::NoLine: loc_ = SourceLoc::None; return;
    case Op::Nop:
    case Op::Undef:
    case Op::Phi:
    case Op::SelectionMerge:
    case Op::LoopMerge: return;
    case Op::Variable: return readVariable(inst);
    case Op::FunctionCall: return readCall(inst);
    case Op::ExtInst:
    case Op::ExtInstWithForwardRefsKHR: return readExtended(inst);
    case Op::CopyMemory: return readCopyMemory(inst);
    case Op::UntypedAccessChainKHR:
    case Op::BufferPointerEXT: return readHeapAccess(inst);
    case Op::UntypedImageTexelPointerEXT: return readHeapTexelPointer(inst);
    case Op::CopyObject: return readCopy(inst);
    case Op::AccessChain:
    case Op::InBoundsAccessChain:
      return inst.count == inst.firstOperand + 1U ? readCopy(inst) : readOperation(inst, Op::AccessChain, 3);
    case Op::Bitcast:
    case Op::CopyLogical: {
      // Two types of the module may be one in the IR.
      const Instruction& source = binary_.definitionOf(inst[3], inst);
      const bool isSame =
          source.firstOperand == 3 && reader_.typeOf(source[1], source) == reader_.typeOf(inst[1], inst);
      return isSame ? readCopy(inst) : readOperation(inst, inst.op, inst.firstOperand);
    }
    case Op::Return:
    case Op::ReturnValue: return readReturn(inst);
    default:
      if (isOutOfPlace(inst)) binary_.damaged(inst, "cannot stand inside a function");
      return readOperation(inst, inst.op, inst.firstOperand);
  }
}

// With `takesDecoration`, one decoration that is not a flag is added to literals_.
Flags FunctionReader::flagsOf(const Instruction& inst, bool takesDecoration) {
  Flags flags = Flags::None;
  for (const Annotation& annotation : reader_.outline.annotationsOf(inst)) {
    if (annotation.isName()) continue;
    switch (annotation.kind()) {
      using enum Decoration;
      case RelaxedPrecision: flags |= Flags::Relaxed; break;
      case NonUniform: flags |= Flags::NonUniform; break;
      case NoContraction: flags |= Flags::Precise; break;
      // These only promise something.
      case NoSignedWrap:
      case NoUnsignedWrap:
      case Uniform:
      case UniformId:
      case Restrict:
      case RestrictPointer:
      case Aliased:
      case AliasedPointer:
      // The writer works these out.
      case WeightTextureQCOM:
      case BlockMatchTextureQCOM:
      case BlockMatchSamplerQCOM: break;
      case FPFastMathMode:
      case FPRoundingMode:
      case SaturatedToLargestFloat8NormalConversionEXT:
        if (std::exchange(takesDecoration, false)) {
          const std::span<const uint32_t> words = annotation.inst->from(annotation.payload);
          literals_.append(Literals{words[0], words.size() > 1 ? words[1] : ir::Decoration::kNoLiteral});
          flags |= Flags::Decorated;
          module_.floatRules = std::max(module_.floatRules, ir::floatRulesOf(annotation.kind()));
          break;
        }
        [[fallthrough]];
      default:
        binary_.unsupported(inst, "has the decoration {}",
                            findEnumerant(OperandKind::Decoration, indexOf(annotation.kind()))->name);
    }
  }
  return flags;
}

// Fills values_ and literals_. Returns false if the IR cannot tell the order of the two, as it does by the grammar.
bool FunctionReader::gatherOperands(const Instruction& inst, uint32_t firstOperand) {
  if (inst.count > ir::kMaxOperands) binary_.unsupported(inst, "has too many operands");
  values_.clear();
  literals_.clear();
  const uint32_t leadingIds = inst.op == Op::ExtInst ? kAllIds : instructionInfo(inst.op).leadingIds;
  const std::span<const uint32_t> operands = inst.from(firstOperand);
  if (leadingIds == kAllIds || operands.size() <= leadingIds) {
    const bool takesType = inst.op == Op::CooperativeMatrixLengthKHR;
    for (const uint32_t id : operands) values_.push(takesType ? operandOf(id, inst) : valueOf(id, inst));
    return true;
  }
  const std::span<const bool> isId = binary_.findIds(inst).subspan(firstOperand);
  for (uint32_t i = 0; i < operands.size(); ++i) {
    if (isId[i]) {
      values_.push(valueOf(operands[i], inst));
    } else if (values_.size() == leadingIds) {
      literals_.push(operands[i]);
    } else {
      return false;
    }
  }
  return true;
}

// Before SPIR-V 1.4, the one condition of a Select is spelled out for each lane.
ValueId FunctionReader::oneConditionFor(ValueId condition, TypeId selected) const {
  const ValueId lane = module_[condition].op == Op::CompositeConstruct ? splatOf(module_[condition]) : ValueId::None;
  const bool isForEachLane = isVector(selected) && module_[condition].valueCount == rowsOf(selected);
  return lane != ValueId::None && isForEachLane && !isHidden_.get(lane) ? lane : condition;
}

void FunctionReader::readOperation(const Instruction& inst, Op op, uint32_t firstOperand) {
  if (!gatherOperands(inst, firstOperand)) return readIntrinsic(inst, "", opcodeIn(inst[0]), firstOperand);
  const bool hasResult = inst.firstOperand > 1;
  const TypeId type = hasResult ? reader_.valueTypeOf(inst[1], inst) : TypeId::Void;
  Flags flags = Flags::None;
  if (hasResult) {
    const bool mayBeDecorated =
        literals_.empty() && isReusable(op) && !module_.types.isPointer(type) && !module_.types.holdsOpaque(type);
    flags = flagsOf(inst, mayBeDecorated);
  }
  if (op == Op::Load || op == Op::Store) {
    if (!literals_.empty() && literals_[0] == spv::MemoryAccess::None) literals_.clear();
    const bool isOrdered = isOrderedAccess(literals_.span()) || isCoherent(inst[firstOperand], inst);
    if (isOrdered && !module_.types.holdsOpaque(type)) flags |= Flags::Volatile;
    if (module_.types.holdsOpaque(type)) reader_.meaningOf(inst).isCoherent = isOrdered;
  } else if (op == Op::ImageRead || op == Op::ImageSparseRead) {
    constexpr uint32_t kOrdered = spv::ImageOperands::VolatileTexel | spv::ImageOperands::MakeTexelVisible;
    const bool isOrdered = !literals_.empty() && (literals_[0] & kOrdered) != 0;
    if (isOrdered || isCoherent(inst[firstOperand], inst)) flags |= Flags::Volatile;
  } else if (op == Op::AccessChain || op == Op::PtrAccessChain) {
    reader_.meaningOf(inst).isCoherent = isCoherent(inst[firstOperand], inst);
  } else if (op == Op::Select) {
    values_[0] = oneConditionFor(values_[0], type);
  } else if (op == Op::VectorShuffle) {
    std::replace(literals_.begin(), literals_.end(), ir::kUndefinedLane, 0U);  // An undefined lane may be any.
  } else if (op == Op::CompositeConstruct && values_.empty() && isStruct(module_.types, type)) {
    return bind(inst, module_.zero(type));
  } else if (op == Op::CompositeConstruct && module_.types.isParameterized(type)) {
    if (values_.empty()) binary_.unsupported(inst, "has no parts");
    const bool isMatrix = module_.types[type].declaration == Op::TypeCooperativeMatrixKHR;
    if (isMatrix && values_.size() == 1) op = Op::CompositeConstructReplicateEXT;
  } else if (op == Op::CompositeConstructReplicateEXT && isNumeric(type)) {
    op = Op::CompositeConstruct;
    values_.resize(std::max(module_.types.partCount(type), 1U), ValueId{values_[0]});
  }
  const ValueId value = append(op, type, values_.span(), literals_.span(), flags);
  reader_.check(inst, module_[value]);
  if (hasResult) bind(inst, value);
}

void FunctionReader::readReturn(const Instruction& inst) {
  readOperation(inst, inst.op, inst.firstOperand);
  ir::Function& function = module_.functions[function_];
  const TypeId type = inst.op == Op::Return ? TypeId::Void : module_.typeOf(module_[last_].value(0));
  if (type != function.returnType) binary_.damaged(inst, "does not fit its function's type");
  // Inlining would carry the image out of the construct in a variable.
  if (innermost_ != nullptr && module_.types.holdsOpaque(type)) function.flags |= Flags::DontInline;
}

void FunctionReader::readVariable(const Instruction& inst) {
  if (innermost_ != nullptr) binary_.damaged(inst, "stands outside its function's first block");
  const ValueId initializer = reader_.initializerOf(inst);
  const Description description = reader_.describe(inst);
  const ValueId variable = append(Op::Variable, reader_.typeOf(inst[1], inst),
                                  std::span(&initializer, initializer == ValueId::None ? 0 : 1), {}, description.flags);
  module_.setSymbol(variable, description.symbol);
  reader_.check(inst, module_[variable]);
  reader_.meaningOf(inst).isCoherent = description.isCoherent;
  bind(inst, variable);
}

void FunctionReader::readCall(const Instruction& inst) {
  constexpr uint32_t kFirstArgument = 4;
  const FunctionId callee = reader_.functionOf(inst[3], inst);
  gatherOperands(inst, kFirstArgument);
  const ir::Function& function = module_.functions[callee];
  const auto typeOf = [this](ValueId value) { return module_.typeOf(value); };
  if (reader_.typeOf(inst[1], inst) != function.returnType ||
      !std::ranges::equal(values_, function.parameters, {}, typeOf, typeOf)) {
    binary_.damaged(inst, "does not fit the function that it calls");
  }
  if (reader_.isLogicalPointer(function.returnType)) binary_.unsupported(inst, "makes a variable pointer");
  // Parameters and calls vanish when they are inlined, so the values that take their places carry NonUniform.
  for (uint32_t i = 0; i < values_.size(); ++i) {
    if (hasDecoration(module_.symbolOf(function.parameters[i]).decorations, Decoration::NonUniform)) {
      values_[i] = markedNonUniform(values_[i], Flags::NonUniform);
    }
  }
  const Flags flags = flagsOf(inst);
  const ValueId call = append(Op::FunctionCall, function.returnType, values_.span(), {}, flags & ~Flags::NonUniform);
  module_[call].setCallee(callee);
  bind(inst, function.returnType == TypeId::Void ? call : markedNonUniform(call, flags));
  const auto passesCoherent = [&](uint32_t id) { return isCoherent(id, inst); };
  calls_.push({function_, call, &inst, std::ranges::any_of(inst.from(kFirstArgument), passesCoherent)});
}

// The value, with NonUniform if `flags` has it. Passes do not look through a copy of a pointer or of a combined image,
// so that is made again with the flag.
ValueId FunctionReader::markedNonUniform(ValueId value, Flags flags) {
  const Inst& source = module_[value];
  if ((flags & ~source.flags & Flags::NonUniform) == Flags::None) return value;
  if (source.op == Op::AccessChain || source.op == Op::SampledImage || source.op == Op::ImageTexelPointer) {
    return append(source.op, source.type, source.values(), {}, source.flags | flags);
  }
  return reader_.isLogicalPointer(source.type) ? value : append(Op::CopyObject, source.type, {value}, {}, flags);
}

// A copy matters only if it adds NonUniform.
void FunctionReader::readCopy(const Instruction& inst) {
  const ValueId value = valueOf(inst[3], inst);
  if (module_.typeOf(value) != reader_.typeOf(inst[1], inst)) binary_.damaged(inst, "has a value of the wrong type");
  reader_.meaningOf(inst).isCoherent = isCoherent(inst[3], inst);
  bind(inst, markedNonUniform(value, flagsOf(inst)));
}

void FunctionReader::readCopyMemory(const Instruction& inst) {
  if (inst.count > 3) return readIntrinsic(inst, "", opcodeIn(inst[0]), inst.firstOperand);
  const auto flagsFor = [&](uint32_t id) { return isCoherent(id, inst) ? Flags::Volatile : Flags::None; };
  const ValueId target = valueOf(inst[1], inst);
  const ValueId source = valueOf(inst[2], inst);
  if (!module_.types.isPointer(module_.typeOf(source))) binary_.damaged(inst, "needs two pointers");
  const ValueId value = append(Op::Load, pointeeOf(module_, source), {source}, {}, flagsFor(inst[2]));
  reader_.check(inst, module_[append(Op::Store, TypeId::Void, {target, value}, {}, flagsFor(inst[1]))]);
}

void FunctionReader::readExtended(const Instruction& inst) {
  constexpr uint32_t kFirstOperand = 5;
  const Instruction& import = reader_.importOf(inst);
  const std::string_view set = import.textAt(2);
  if (set == kGlslSet && inst.op == Op::ExtInst) {
    const InstructionInfo* info = findExtendedInstruction(inst[4]);
    if (info == nullptr) binary_.unsupported(inst, "{} of GLSL.std.450 is not known", inst[4]);
    if (inst.count != kFirstOperand + info->operands.count) binary_.damaged(inst, "has the wrong number of operands");
    return readOperation(inst, opOf(*info), kFirstOperand);
  }
  if (reader_.outline.drops(import)) return;
  if (inst.op != Op::ExtInst || set.empty()) binary_.unsupported(inst, "of '{}' cannot be kept", set);
  readIntrinsic(inst, set, inst[4], kFirstOperand);

  Inst& added = module_[last_];
  if (set == kPrintfSet && inst[4] == kPrintfNumber && added.type == TypeId::Void && added.valueCount > 1 &&
      module_[added.value(1)].op == Op::String) {
    turnInto(module_, added, Op::DebugPrintf, added.values().subspan(1));
  }
}

// An instruction that is kept word for word.
void FunctionReader::readIntrinsic(const Instruction& inst, std::string_view set, uint32_t opcode,
                                   uint32_t firstOperand) {
  if (inst.count > ir::kMaxOperands) binary_.unsupported(inst, "has too many operands");
  if (traitsOf(inst.op).terminator) binary_.damaged(inst, "has too many operands");
  const std::span<const bool> isId = binary_.findIds(inst);
  values_.clear();
  values_.push(module_.string(set));
  for (uint32_t at = firstOperand; at < inst.count; ++at) {
    values_.push(isId[at] ? operandOf(inst[at], inst) : module_.literalOperand(inst[at]));
    const Inst& operand = module_[values_.back()];
    if (operand.type == TypeId::Void && !operand.has(Flags::ModuleLevel)) {
      binary_.unsupported(inst, "takes an instruction without a value as an operand");
    }
    if (operand.op == Op::TypeOperand && module_.types.isPointer(operand.type)) {
      binary_.unsupported(inst, "takes a pointer type as an operand");
    }
  }
  const bool hasResult = inst.firstOperand > 1;
  const TypeId type = hasResult ? reader_.typeOf(inst[1], inst) : TypeId::Void;
  const ValueId value = append(Op::Intrinsic, type, values_.span(), {opcode}, hasResult ? flagsOf(inst) : Flags::None);
  reader_.check(inst, module_[value]);
  if (hasResult) bind(inst, value);
}

}  // namespace burnish::spirv
