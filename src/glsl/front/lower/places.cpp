// Paths of members, indices and swizzles, and the loads and stores through them.

#include <algorithm>

#include "glsl/front/declare/globals.h"
#include "glsl/front/lower/change_layout.h"
#include "glsl/front/lower/lowerer.h"
#include "glsl/front/operations/conversions.h"
#include "glsl/front/operations/memory_model.h"

namespace burnish::glsl {

namespace {

// Those that an access to the variable goes by.
uint32_t memoryQualifiersOf(const InterfaceVariable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  if (qualifiers.storage == Storage::Shared) return Qualifier::WorkgroupCoherent;
  return variable.parent != nullptr && isResource(qualifiers.storage) ? qualifiers.bits & Qualifier::Memory : 0;
}

// Whether a store may rewrite lanes that it does not change.
bool isOwnMemory(StorageClass storage, Stage stage) {
  if (storage == StorageClass::Output)
    return stage != Stage::TessControl && stage != Stage::Task && stage != Stage::Mesh;
  return storage == StorageClass::Function || storage == StorageClass::Private;
}

// Such memory takes no part in the memory model.
bool isWrittenByNoShader(StorageClass storage) {
  return storage == StorageClass::Input || storage == StorageClass::PushConstant ||
         storage == StorageClass::ShaderRecordBufferKHR;
}

bool isIdentity(const Lanes& lanes, uint32_t width) {
  for (uint32_t i = 0; i < lanes.count; ++i) {
    if (lanes.picks[i] != i) return false;
  }
  return lanes.count == width;
}

}  // namespace

// ---- Paths

Lowerer::Place Lowerer::placeOf(const Expr& expr) {
  Place place;
  walk(expr, place);
  if (place.extent != nullptr) [[unlikely]] {
    interface_.diagnostics.fatal(expr.range(), "this part of a heap can be used only through its members or elements");
  }
  applyIndices(place);
  if (expr.has(Expr::kNonUniform) && isOpaque(types_, expr.type) && !isRayState(types_, expr.type)) [[unlikely]] {
    place.flags |= Flags::NonUniform;
  }
  return place;
}

void Lowerer::walk(const Expr& expr, Place& place) {
  switch (expr.kind) {
    case ExprKind::Variable:
      if (expr.isConstant()) break;
      return startAt(resolved(*expr.as<VariableExpr>().variable), place);
    case ExprKind::External: return startAt(*expr.as<ExternalExpr>().variable, place);
    case ExprKind::Member: return selectMember(expr.as<MemberExpr>(), place);
    case ExprKind::Index: return selectElement(expr.as<BinaryExpr>(), place);
    case ExprKind::Swizzle: return selectLanes(expr.as<SwizzleExpr>(), place);
    default: break;
  }
  place = {.root = value(expr), .type = expr.type};
}

void Lowerer::startAtPointer(ValueId pointer, Place& place) {
  place = {.root = pointer, .type = pointeeOf(module_, pointer), .firstIndex = operands_.size(), .isMemory = true};
}

void Lowerer::startAt(Variable& variable, Place& place) {
  if (variable.value == ValueId::None) createGlobal(variable);
  if (variable.isBoundToValue) {
    place = {.root = variable.value, .type = variable.type};
    return;
  }
  startAtPointer(variable.value, place);
  if (variable.qualifiers.has(Qualifier::NonUniform)) place.flags = Flags::NonUniform;
}

void Lowerer::startAt(InterfaceVariable& variable, Place& place) {
  if (isHeap(variable.qualifiers.storage)) return startInHeap(variable, place);
  const ValueId global = globalOf(interface_, variable);
  const uint32_t member = variable.memberIndex;
  startAtPointer(global, place);
  if (isPartOfGlobal(variable)) step(place, module_.intConstant(static_cast<int32_t>(member)), member);
  place.flags = variable.accessFlags() & (isOpaque(types_, variable.type) ? Flags::NonUniform : ~Flags::None);
  place.qualifiers = memoryQualifiersOf(variable);
  if (variable.isBuiltIn()) place.qualifiers = variable.qualifiers.bits & Qualifier::Volatile;
  if (variable.isNarrowedMask() && interface_.dialect.becomesSpirv) {
    const ValueId mask = access(Op::Load, place, {global});
    const ValueId low = code_.append(Op::VectorShuffle, ir::numericType(Scalar::U32, 2), {mask, mask}, {0, 1});
    place = {.root = code_.append(Op::Bitcast, variable.type, {low}), .type = variable.type};
  }
  // gl_ViewID_OVR and gl_SIMDGroupSizeAMD differ in their sign from the other names of their globals.
  if (variable.isBuiltIn() && ir::isScalar(place.type) && place.type != variable.type && place.isMemory &&
      !isPartOfGlobal(variable)) {
    place = {.root = code_.append(Op::Bitcast, variable.type, {access(Op::Load, place, {global})}),
             .type = variable.type};
  }
  if (variable.isTransposed) {
    place = {.root = code_.append(Op::Transpose, variable.type, {code_.load(global)}), .type = variable.type};
  }
}

// Goes one level into memory. `member` matters in a struct alone.
void Lowerer::step(Place& place, ValueId index, uint32_t member) {
  if (place.alignment != 0) {
    if (ir::isNumeric(place.type) || types_.isParameterized(place.type)) {
      place.alignment |= interface_.survey.factsOf(place.type).widestScalar;
    } else if (types_.kindOf(place.type) == TypeKind::Struct) {
      const ir::Decorations decorations = types_.structOf(place.type).members[member].decorations;
      place.alignment |= ir::findDecoration(decorations, Decoration::Offset)->literal;
    } else {
      place.alignment |= types_[place.type].stride;
    }
  }
  operands_.push(index);
  place.type = types_.partType(place.type, member);
}

void Lowerer::applyIndices(Place& place) {
  if (!place.isMemory || operands_.size() == place.firstIndex) return;
  const uint32_t count = operands_.size() - place.firstIndex;
  operands_.push(place.root);
  const std::span<ValueId> chain = operands_.span(place.firstIndex);
  std::copy_backward(chain.begin(), chain.begin() + count, chain.end());
  chain[0] = place.root;
  const TypeId pointer = types_.pointer(storageOf(module_, place.root), place.type);
  place.root = code_.append(Op::AccessChain, pointer, chain);
  operands_.truncate(place.firstIndex);
}

void Lowerer::startAtReference(const MemberExpr& expr, Place& place) {
  const ValueId pointer =
      coherence_.qualify(code_, value(*expr.operand), expr.qualifiers, expr.blockMember->qualifiers.bits);
  startAtPointer(pointer, place);
  place.alignment = expr.blockMember->parent->alignment;
  place.qualifiers = expr.qualifiers & Qualifier::Memory;
  place.flags = accessFlagsOf(place.qualifiers);
}

void Lowerer::selectMember(const MemberExpr& expr, Place& place) {
  const InterfaceVariable* member = expr.blockMember;
  if (member && types_.isPointer(expr.operand->type)) {
    startAtReference(expr, place);
  } else {
    walk(*expr.operand, place);
  }
  const uint32_t index = member ? member->memberIndex : expr.index;
  if (place.extent != nullptr) return stepToHeapMember(place, index, member);
  if (!place.isMemory) {
    place = {.root = emitterFor(expr).extract({place.root, place.type}, index).value, .type = expr.type};
    return;
  }
  if (!plainCopies_.empty() && !isOpaque(types_, expr.type) && isOpaque(types_, place.type)) {
    if (const ValueId local = plainCopies_.find(place.root); local != ValueId::None) place.root = local;
  }
  step(place, module_.intConstant(static_cast<int32_t>(index)), index);
  place.isPrecise |= ((expr.qualifiers | (member ? member->qualifiers.bits : 0)) & Qualifier::Precise) != 0;
  if (!member) return;
  place.flags |= member->accessFlags();
  place.qualifiers |= memoryQualifiersOf(*member);
}

void Lowerer::selectElement(const BinaryExpr& expr, Place& place) {
  walk(*expr.operand, place);
  ValueId index = value(*expr.right);
  if (expr.has(Expr::kNonUniform) && !module_[index].has(Flags::NonUniform)) [[unlikely]] {
    const InterfaceVariable* array = externalOf(*expr.operand);
    const bool isOfBlocks = array && array->block && isResource(array->qualifiers.storage);
    const bool isOfDescriptors = isOpaque(types_, expr.type) && !isRayState(types_, expr.type);
    if (isOfBlocks || isOfDescriptors) index = nonUniform(index);
  }
  if (place.extent != nullptr) return stepToHeapElement(place, index);
  const Emitter emitter = emitterFor(expr);
  if (place.isMemory && place.lanes.count > 0) {
    const Lanes lanes = std::exchange(place.lanes, {});
    ValueId picks[ir::kMaxLanes];
    for (uint32_t i = 0; i < lanes.count; ++i) picks[i] = module_.intConstant(lanes.picks[i]);
    const ValueId table = module_.composite(ir::numericType(Scalar::I32, lanes.count), std::span(picks, lanes.count));
    index = code_.emit(Op::VectorExtractDynamic, TypeId::Int, {table, index});
  }
  if (place.isMemory) return step(place, index);

  // An index that only lowering finds to be constant may be out of range.
  if (module_.isConstant(index) && module_.bitsOf(index) < types_.partCount(place.type)) {
    place.root = emitter.extract({place.root, place.type}, static_cast<uint32_t>(module_.bitsOf(index))).value;
  } else if (isFolding()) {
    place.root = ValueId::None;
  } else if (ir::isVector(place.type)) {
    place.root = emitter.emit(Op::VectorExtractDynamic, expr.type, {place.root, index});
  } else {
    const bool isTable = module_.isConstant(place.root);
    const ValueId memory = isTable ? module_.tableOf(place.root) : code_.variable(place.type);
    if (!isTable) code_.store(memory, place.root);
    startAtPointer(memory, place);
    return step(place, index);
  }
  place.type = expr.type;
}

void Lowerer::selectLanes(const SwizzleExpr& expr, Place& place) {
  walk(*expr.operand, place);
  if (isIdentity(expr.lanes, ir::rowsOf(expr.operand->type))) return;
  if (!place.isMemory) {
    place = {.root = pickLanes(place.root, expr.type, expr.lanes, emitterFor(expr).flagsFor(expr.type)),
             .type = expr.type};
  } else if (expr.lanes.count == 1) {
    step(place, module_.intConstant(expr.lanes.picks[0]));
  } else {
    place.lanes = expr.lanes;
  }
}

ValueId Lowerer::pickLanes(ValueId vector, TypeId type, const Lanes& lanes, Flags flags) {
  uint32_t picks[ir::kMaxLanes];
  std::copy_n(lanes.picks, ir::kMaxLanes, picks);
  if (lanes.count == 1) return builder_->emit(Op::CompositeExtract, type, {vector}, {picks[0]}, flags);
  return builder_->emit(Op::VectorShuffle, type, {vector, vector}, std::span(picks, lanes.count), flags);
}

ValueId Lowerer::runtimeLength(const UnaryExpr& expr) {
  const Expr& array = *expr.operand;
  if (types_.isParameterized(array.type)) {
    discard(array);
    const bool isOlder = types_[array.type].declaration == Op::TypeCooperativeMatrixNV;
    const ValueId length = code_.append(isOlder ? Op::CooperativeMatrixLengthNV : Op::CooperativeMatrixLengthKHR,
                                        TypeId::Uint, {module_.typeOperand(array.type)});
    return code_.append(Op::Bitcast, TypeId::Int, {length});
  }
  Place place;
  walk(array, place);
  // The array got its size after this use.
  if (isKind(types_, place.type, TypeKind::Array)) {
    applyIndices(place);
    if (const uint32_t count = types_.partCount(place.type); count != 0) return module_.constant(expr.type, count);
    const ValueId specialized = types_[place.type].length;
    return emitConversion(emitterFor(expr), {specialized, module_.typeOf(specialized)}, expr.type);
  }
  const InterfaceVariable& member = *externalOf(array);
  operands_.pop();
  place.type = member.parent->type;
  applyIndices(place);
  code_.loc = expr.loc;
  const TypeId counted = expr.type == TypeId::Int ? TypeId::Uint : ir::numericType(Scalar::U64);
  if (counted != TypeId::Uint) needCapability(module_, spv::Capability::Shader64BitIndexingEXT);
  const ValueId length = code_.append(Op::ArrayLength, counted, {place.root}, {member.memberIndex});
  return code_.append(Op::Bitcast, expr.type, {length});
}

// ---- Loads and stores

// Zero unless the place is behind a buffer reference.
uint32_t Lowerer::alignmentOf(const Place& place) {
  if (place.alignment == 0) return 0;
  const uint32_t promised = place.alignment & -place.alignment;
  const TypeFacts facts = interface_.survey.factsOf(place.type);
  const uint32_t needed = facts.widestScalar;
  // Shaders often leave the references in a block out of account, and rely on their being taken as aligned.
  if (promised < needed && !facts.hasReference) {
    interface_.diagnostics.fatal(code_.loc, "this access needs a 'buffer_reference_align' of at least {}, not {}",
                                 needed, promised);
  }
  return std::max(promised, needed);
}

// A Load or a Store.
ValueId Lowerer::access(Op op, const Place& place, Values values, Flags flags) {
  const TypeId type = op == Op::Load ? place.type : TypeId::Void;
  if (module_.namesValues() && op == Op::Store && module_[place.root].op == Op::Variable) {
    const StorageClass storage = storageOf(module_, place.root);
    if (storage == StorageClass::Function || storage == StorageClass::Private) {
      module_.nameValueAfter(values[1], place.root);
    }
  }
  flags |= op == Op::Load ? place.flags : place.flags & Flags::Volatile;
  if (place.alignment == 0 && place.qualifiers == 0) return code_.append(op, type, values, {}, flags);
  AccessOperands operands =
      accessOperands(module_, Accessed::Pointer, op == Op::Load, place.qualifiers, alignmentOf(place));
  if (isWrittenByNoShader(storageOf(module_, place.root))) {
    operands = {{operands.words[0] & (spv::MemoryAccess::Volatile | spv::MemoryAccess::Nontemporal)}};
  }
  ValueId all[] = {values[0], values.back(), operands.scope};
  all[values.size()] = operands.scope;
  return code_.append(op, type, std::span(all, values.size() + (operands.scope == ValueId::None ? 0 : 1)),
                      operands.literals(), flags);
}

ValueId Lowerer::read(const Expr& expr) {
  // The commonest case needs no Place.
  if (expr.kind == ExprKind::Variable && ir::isNumeric(expr.type) && !expr.isConstant()) {
    const Variable& variable = resolved(*expr.as<VariableExpr>().variable);
    if (variable.value != ValueId::None && !variable.isBoundToValue && variable.qualifiers.bits == 0) {
      code_.loc = expr.loc;
      return code_.append(Op::Load, expr.type, {variable.value}, {}, relaxedFlag(expr));
    }
  }
  // A lane of a local is cheaper to optimize as a part of the whole value.
  if (options_.optimizing && expr.kind == ExprKind::Swizzle &&
      expr.as<UnaryExpr>().operand->kind == ExprKind::Variable) {
    const auto& swizzle = expr.as<SwizzleExpr>();
    const ValueId vector = value(*swizzle.operand);
    if (isIdentity(swizzle.lanes, ir::rowsOf(swizzle.operand->type))) return vector;
    return pickLanes(vector, expr.type, swizzle.lanes, emitterFor(expr).flagsFor(expr.type));
  }
  builder_->loc = expr.loc;
  return load(placeOf(expr), expr);
}

ValueId Lowerer::load(const Place& place, const Expr& expr) {
  if (!place.isMemory) return place.root;
  if (interface_.language.stage == Stage::Mesh && storageOf(module_, place.root) == StorageClass::Output &&
      !interface_.language.hasOlderMeshes()) {
    interface_.diagnostics.fatal(expr.range(), "a mesh shader cannot read its outputs; keep the value in a variable");
  }
  const Flags relaxed = relaxedFlag(expr);
  ValueId loaded = access(Op::Load, place, {place.root}, relaxed);
  if (place.lanes.count > 0) {
    loaded = pickLanes(loaded, ir::numericType(ir::scalarOf(place.type), place.lanes.count), place.lanes, relaxed);
  }
  if (module_.typeOf(loaded) == expr.type || isOpaque(types_, expr.type)) return loaded;
  return changeLayout(code_, loaded, expr.type);
}

void Lowerer::store(const Place& place, ValueId stored) {
  if (place.isPrecise) precisely(stored);
  const TypeId type = place.lanes.count > 0 ? ir::numericType(ir::scalarOf(place.type), place.lanes.count) : place.type;
  if (module_.typeOf(stored) != type) stored = changeLayout(code_, stored, type);
  if (place.lanes.count > 0) {
    storeLanes(place, stored);
  } else {
    access(Op::Store, place, {place.root, stored});
  }
}

void Lowerer::storeLanes(const Place& place, ValueId stored) {
  const Lanes& lanes = place.lanes;
  if (!isOwnMemory(storageOf(module_, place.root), interface_.language.stage)) {
    for (uint32_t i = 0; i < lanes.count; ++i) {
      Place lane = place;
      lane.firstIndex = operands_.size();
      step(lane, module_.intConstant(lanes.picks[i]));
      applyIndices(lane);
      access(Op::Store, lane, {lane.root, code_.extract(stored, i)});
    }
    return;
  }
  const uint32_t width = ir::rowsOf(place.type);
  uint32_t picks[ir::kMaxLanes] = {0, 1, 2, 3};
  for (uint32_t i = 0; i < lanes.count; ++i) picks[lanes.picks[i]] = width + i;
  const ValueId old = access(Op::Load, place, {place.root});
  const ValueId merged = code_.append(Op::VectorShuffle, place.type, {old, stored}, std::span(picks, width));
  access(Op::Store, place, {place.root, merged});
}

}  // namespace burnish::glsl
