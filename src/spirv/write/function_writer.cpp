#include "spirv/write/function_writer.h"

#include <algorithm>

#include "spirv/write/debug_lines.h"
#include "spirv/write/debug_writer.h"
#include "support/format.h"

namespace burnish::spirv {

namespace {

// A constant count above the declared maximum is invalid even where it never runs, and undefined where it does.
ValueId cappedAt(Module& module, ValueId count, spv::ExecutionMode maximum) {
  if (module[count].op != Op::Constant) return count;
  for (const ir::ExecutionMode& mode : module.entry.modes) {
    if (mode.mode == maximum && !mode.literals.empty() && module.bitsOf(count) > mode.literals[0]) {
      return module.uintConstant(mode.literals[0]);
    }
  }
  return count;
}

}  // namespace

FunctionWriter::FunctionWriter(Module& module, Declarations& declarations, DebugLines* lines, DebugWriter* debug)
    : module_(module), declarations_(declarations), lines_(lines), debug_(debug) {
  constexpr size_t kTypicalWords = 512;
  body_.reserve(kTypicalWords);
}

Id FunctionWriter::writeFrom(FunctionId root) {
  const Id id = functionId(root);
  for (uint32_t done = 0; done < called_.size(); ++done) writeFunction(called_[done]);
  return id;
}

Id FunctionWriter::functionId(FunctionId function) {
  Id& id = functionIds_[indexOf(function)];
  if (id == 0) {
    id = declarations_.newId();
    called_.push(function);
  }
  return id;
}

// A function is copied for each format of image that it is given. SPIRV-Cross would take copies of one name for
// overloads, which GLSL cannot tell apart.
std::string_view FunctionWriter::distinctName(FunctionId function, Id id) {
  const ir::Function& info = module_.functions[function];
  if (info.loc == SourceLoc::None || info.name.empty()) return info.name;
  const auto isCopy = [&](const ir::Function* other) { return other->loc == info.loc && other->name == info.name; };
  const ir::Function*& first = firstCopies_.place(mixHash(0, indexOf(info.loc)), isCopy);
  if (first != nullptr) return format(module_.arena, "{}_{}", info.name, id);
  first = &info;
  return info.name;
}

void FunctionWriter::writeFunction(FunctionId function) {
  const ir::Function& info = module_.functions[function];
  const Id id = functionId(function);
  const Id type = declarations_.functionTypeId(info);
  if (lines_ != nullptr) lines_->mark(code_, info.loc);
  const bool staysApart = (info.flags & Flags::DontInline) != Flags::None;
  const uint32_t control = staysApart ? spv::FunctionControl::DontInline : spv::FunctionControl::None;
  code_.write(Op::Function, {declarations_.typeId(info.returnType), id, control, type});
  if (declarations_.writesNames()) declarations_.name(id, distinctName(function, id));
  declarations_.decorateByFlags(id, Op::Function, info.flags & Flags::Relaxed);
  declarations_.rules.noteArithmetic(info.returnType);
  for (const ValueId parameter : info.parameters) {
    const Id parameterId = declarations_.newId();
    declarations_.bind(parameter, parameterId);
    code_.write(Op::FunctionParameter, {declarations_.typeId(module_.typeOf(parameter)), parameterId});
    declarations_.describe(parameterId, parameter);
    declarations_.rules.noteArithmetic(module_.typeOf(parameter));
  }
  label(declarations_.newId());
  code_.add(body_.words());
  body_.clear();
  if (debug_ != nullptr) debug_->beginFunction(body_, function, id);
  writeRegion(module_[info.body].next);
  body_.write(Op::FunctionEnd);
  code_.add(body_.words());
  body_.clear();
}

void FunctionWriter::markLine(ValueId instruction) {
  if (lines_ != nullptr) lines_->mark(body_, module_[instruction].loc);
  if (debug_ != nullptr) debug_->mark(body_, instruction);
}

// For a branch, which may have no line of its own.
void FunctionWriter::markScope(ValueId instruction) {
  if (debug_ != nullptr) debug_->markScope(body_, instruction);
}

void FunctionWriter::writeInstruction(ValueId value) {
  const Inst& inst = module_[value];
  if (inst.op == Op::SampledImage || inst.op == Op::Removed) return;
  if (inst.op == Op::Variable) return writeVariable(value);
  markLine(value);
  declarations_.bind(value, writeAny(inst));
}

// Sets apart the few operations that are not written as the IR has them. Returns the result, or zero.
Id FunctionWriter::writeAny(const Inst& inst) {
  if (inst.has(Flags::Decorated)) [[unlikely]] {
    Inst plain = inst;
    plain.literalCount -= 2;
    const Id id = writeOperation(plain);
    const auto kind = static_cast<Decoration>(inst.literal(plain.literalCount));
    declarations_.decorate(id, {kind, inst.literals().back()});
    return id;
  }
  switch (inst.op) {
    case Op::AccessChain:
      if (isHeapView(module_, inst.value(0))) return writeHeapAccess(inst);
      if (pointsIntoHeap(module_, inst.value(0))) {
        return writeHeapData(inst, pointeeOf(module_, inst.value(0)), operandId(inst.value(0)),
                             inst.values().subspan(1));
      }
      break;
    case Op::ImageTexelPointer: {
      const Inst& image = module_[inst.value(0)];
      if (image.op == Op::AccessChain && isHeapView(module_, image.value(0))) return writeHeapTexelPointer(inst);
      break;
    }
    case Op::FunctionCall:
      if (inst.has(Flags::Callback)) return functionId(inst.callee());
      break;
    case Op::CompositeConstructReplicateEXT:
      if (!isCooperative(module_.types, inst.type)) break;
      return writeTyped(Op::CompositeConstruct, declarations_.typeId(inst.type), {operandId(inst.value(0))},
                        inst.flags);
    case Op::SetMeshOutputsEXT:
      body_.write(inst.op, {operandId(cappedAt(module_, inst.value(0), spv::ExecutionMode::OutputVertices)),
                            operandId(cappedAt(module_, inst.value(1), spv::ExecutionMode::OutputPrimitivesEXT))});
      declarations_.rules.noteInstruction(inst, instructionInfo(inst.op));
      return 0;
    case Op::AbortKHR:
      if (module_[inst.value(0)].op != Op::String) break;
      writeAbort(inst);
      return 0;
    case Op::Intrinsic: return writeIntrinsic(inst);
    default: break;
  }
  return writeOperation(inst);
}

// For an instruction that the IR does not have.
Id FunctionWriter::writeTyped(Op op, Id type, Words operands, Flags flags) {
  const Id id = declarations_.newId();
  body_.write(op, {type, id}, operands);
  declarations_.decorateByFlags(id, op, flags);
  return id;
}

Id FunctionWriter::writeIntrinsic(const Inst& inst) {
  const std::string_view set = module_.symbolOf(inst.value(0)).name;
  const uint32_t base = operands_.size();
  Id id = 0;
  if (!set.empty() || inst.type != TypeId::Void) {
    operands_.push(declarations_.typeId(inst.type));
    id = declarations_.newId();
    operands_.push(id);
    if (inst.type != TypeId::Void) declarations_.decorateByFlags(id, inst.op, inst.flags);
  }
  if (!set.empty()) operands_.append(Words{declarations_.otherSetId(set), inst.literal(0)});
  for (const ValueId value : inst.values().subspan(1)) {
    operands_.push(operandId(value));
    declarations_.rules.noteArithmetic(module_.typeOf(value));
  }
  declarations_.rules.noteArithmetic(inst.type);
  const uint32_t start = body_.begin(operands_.span(base));
  if (set.empty()) {
    body_.endIntrinsic(inst, start);
  } else {
    body_.end(Op::ExtInst, start);
  }
  operands_.truncate(base);
  return id;
}

void FunctionWriter::writeVariable(ValueId value) {
  const Inst& inst = module_[value];
  const Id type = declarations_.typeId(inst.type);
  const Id initializer = inst.valueCount == 0 ? 0 : declarations_.valueId(inst.value(0));
  const Id id = declarations_.newId();
  const bool initializesOnce = initializer != 0 && (loop_ == nullptr || inst.has(Flags::KeepsInitializer));
  const uint32_t words[] = {type, id, indexOf(StorageClass::Function), initializer};
  code_.write(Op::Variable, std::span(words, initializesOnce ? 4 : 3));
  if (initializer != 0 && !initializesOnce) body_.write(Op::Store, {id, initializer});
  declarations_.bind(value, id);
  declarations_.describe(id, value);
  if (debug_ != nullptr) debug_->declare(body_, value);
}

Id FunctionWriter::operandId(ValueId value) {
  if (module_[value].op != Op::SampledImage) [[likely]] {
    return declarations_.valueId(value);
  }
  // Looking at the latest few keeps this linear.
  constexpr uint32_t kRemembered = 16;
  for (const Combination& known : combinations_.span(std::max(combinations_.size(), kRemembered) - kRemembered)) {
    if (known.value == value) return known.id;
  }
  return combinations_[combinations_.push({value, writeOperation(module_[value])})].id;
}

// Before SPIR-V 1.4, OpSelect takes one condition a lane.
Id FunctionWriter::conditionPerLane(Id condition, uint32_t lanes) {
  const Id type = declarations_.typeId(numericType(Scalar::Bool, lanes));
  const Id copies[] = {condition, condition, condition, condition};
  return writeTyped(Op::CompositeConstruct, type, std::span(copies, lanes), Flags::None);
}

Id FunctionWriter::writeOperation(const Inst& inst) {
  const bool isPrintf = inst.op == Op::DebugPrintf;
  const bool isExtended = isPrintf || ir::isExtended(inst.op);
  const Op written = isExtended ? Op::ExtInst : inst.op;
  const InstructionInfo& info = instructionInfo(isPrintf ? written : inst.op);

  const uint32_t base = operands_.size();
  if (isExtended) {
    operands_.push(isPrintf ? declarations_.debugPrintfSetId() : declarations_.glslSetId());
    operands_.push(isPrintf ? kPrintfNumber : info.number);
  } else if (inst.op == Op::FunctionCall) {
    operands_.push(functionId(inst.callee()));
  }
  const uint32_t leading =
      inst.literalCount == 0 ? inst.valueCount : std::min<uint32_t>(info.leadingIds, inst.valueCount);
  for (const ValueId value : inst.values().first(leading)) operands_.push(operandId(value));
  for (const uint32_t literal : inst.literals()) operands_.push(literal);
  for (const ValueId value : inst.values().subspan(leading)) operands_.push(operandId(value));
  if (inst.op == Op::Select && module_.target.spirv < SpirvVersion::V1_4 && isVector(inst.type) &&
      module_.typeOf(inst.value(0)) == TypeId::Bool) {
    operands_[base] = conditionPerLane(operands_[base], rowsOf(inst.type));
  }

  const bool hasResult = isExtended || info.hasResult;
  const Id type = hasResult ? declarations_.typeId(inst.type) : 0;
  const Id id = hasResult ? declarations_.newId() : 0;
  const uint32_t start = body_.begin();
  if (hasResult) {
    body_.add(type);
    body_.add(id);
    if (inst.flags != Flags::None && inst.type != TypeId::Void) {
      declarations_.decorateByFlags(id, inst.op, inst.flags);
    }
  }
  for (const Id operand : operands_.span(base)) body_.add(operand);
  body_.end(written, start);
  operands_.truncate(base);
  declarations_.rules.noteInstruction(inst, info);
  return id;
}

}  // namespace burnish::spirv
