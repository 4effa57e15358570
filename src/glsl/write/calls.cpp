// The built-in functions that take no image.
#include "glsl/write/operations.h"

namespace burnish::glsl::write {
namespace {

// One bit for each argument that may be a scalar, standing for all lanes, if the function has such a form.
uint32_t argumentsForAllLanes(Op op) {
  switch (op) {
    case Op::Step: return 0b001;
    case Op::SmoothStep: return 0b011;
    case Op::FMix: return 0b100;
    default: return isExtended(op) || op == Op::FMod ? 0b110 : 0;
  }
}

}  // namespace

void Operations::refuseOperation(Op op) {
  const std::span<const FunctionRow* const> rows = builtIns_.rowsOf(op);
  if (!rows.empty() && op != Op::Intrinsic) dialect_.refuseName(nameOf(*rows[0]), "this use of ");
  dialect_.refuse(format(module_.arena, "the operation Op{}", nameOf(op)));
}

std::string_view Operations::unhidden(std::string_view name) {
  if (names_.isKept(name)) {
    dialect_.refuse(format(module_.arena, "a call of '{}', which a global of that name hides,", name));
  }
  return name;
}

// `pair` is the first of the two locals that a pair of results goes to.
Binding Operations::writeFound(const Inst& inst, Op op, uint32_t detail, ir::Values arguments, uint32_t pair) {
  const bool isWide = op == Op::UMulExtended || op == Op::SMulExtended;
  if (arguments.size() + (pair == 0 ? 0 : 2) > BuiltInLookup::kMostArguments) refuseOperation(op);
  const auto callWith = [&](uint32_t scalars) {
    BuiltInLookup::Call call = {op, isWide ? TypeId::Void : pair != 0 ? plan_.local(pair).type : inst.type, detail};
    for (uint32_t i = 0; i < arguments.size(); ++i) {
      const TypeId type = module_.typeOf((scalars >> i & 1) != 0 ? scalarOfSplat(arguments[i]) : arguments[i]);
      call.add(module_.types.isPointer(type) ? module_.types.pointeeOf(type) : type);
    }
    if (pair != 0) call.add(plan_.local(pair + 1).type);
    if (isWide) call.add(plan_.local(pair).type);
    return call;
  };
  uint32_t scalars = isVector(inst.type) ? argumentsForAllLanes(op) : 0;
  const BuiltInLookup::Found* found = &builtIns_.find(callWith(scalars));
  if (scalars != 0 && !found->isAvailable) found = &builtIns_.find(callWith(scalars = 0));
  if (found->name.empty()) refuseOperation(op);
  if (!found->isAvailable) dialect_.needName(found->availability, found->name);

  const bool convertsResult = pair == 0 && found->signature.result != inst.type;
  if (convertsResult) openConstructor(inst.type);
  const bool isForwarded = names_.isKept(found->name) && pair == 0 && isReusable(op) &&
                           !module_.types.isPointer(module_.typeOf(arguments[0]));
  const BuiltInLookup::Call& call = found->signature;
  const std::string_view name =
      isForwarded
          ? declarations_.forwarderOf(found->name, call.result, {call.arguments, call.count}, precisions_.ofCall(inst))
          : unhidden(found->name);
  Commas list(out_ << name << '(');
  for (uint32_t i = 0; i < arguments.size(); ++i) {
    list.next();
    writeAs((scalars >> i & 1) != 0 ? scalarOfSplat(arguments[i]) : arguments[i], call.arguments[i]);
  }
  if (pair != 0) list.next() << plan_.local(pair + 1).spelling;
  if (isWide) list.next() << plan_.local(pair).spelling;
  out_ << (convertsResult ? "))" : ")");
  return Binding::Postfix;
}

// A barrier that GLSL has no name for becomes the next stronger one.
Binding Operations::writeBarrier(const Inst& inst) {
  using Semantics = spv::MemorySemantics;
  const auto numberAt = [&](uint32_t index) { return static_cast<uint32_t>(module_.bitsOf(inst.value(index))); };
  const uint32_t first = inst.op == Op::ControlBarrier ? 1 : 0;
  const uint32_t detail = numberAt(first) << kBarrierScopeShift | numberAt(first + 1);
  if (!builtIns_.find({inst.op, TypeId::Void, detail}).name.empty()) return writeFound(inst, inst.op, detail, {});
  const bool inSubgroup = numberAt(0) == indexOf(spv::Scope::Subgroup);
  const bool ordersMore = (numberAt(first + 1) & (Semantics::UniformMemory | Semantics::ImageMemory)) != 0;
  const auto write = [&](std::string_view name) {
    if (!dialect_.obtainFunction(name)) dialect_.refuseName(name);
    writeCall(unhidden(name), {});
  };
  if (inst.op == Op::MemoryBarrier || ordersMore) write("memoryBarrier");
  if (inst.op == Op::ControlBarrier && ordersMore) out_ << "; ";
  if (inst.op == Op::ControlBarrier) write(inSubgroup ? "subgroupBarrier" : "barrier");
  return Binding::Postfix;
}

Binding Operations::writeAtomic(const Inst& inst) {
  const bool compares = inst.op == Op::AtomicCompareExchange;
  if (inst.valueCount != (compares ? 6 : 4)) refuseOperation(inst.op);
  constexpr uint64_t kKindsOfMemory = 0x1FC0;  // The bits of the semantics that say what is ordered, and not how.
  if ((module_.bitsOf(inst.value(2)) & ~kKindsOfMemory) != 0) {
    dialect_.refuse("an atomic operation that orders memory");
  }
  const ValueId data[] = {inst.value(0), inst.values().back(), inst.value(compares ? 4 : 3)};
  const Inst& texel = module_[inst.value(0)];
  const bool isSigned = ir::isSigned(scalarOf(inst.type));
  if (((inst.op == Op::AtomicSMin || inst.op == Op::AtomicSMax) && !isSigned) ||
      ((inst.op == Op::AtomicUMin || inst.op == Op::AtomicUMax) && isSigned)) {
    refuseOperation(inst.op);
  }
  if (texel.op != Op::ImageTexelPointer) return writeFound(inst, inst.op, 0, std::span(data, compares ? 3 : 2));
  const FunctionRow* row = builtIns_.findRow(inst.op, Form::ImageAtomic);
  if (row == nullptr) refuseOperation(inst.op);
  const std::string_view name = nameOf(*row);
  dialect_.needName(row->availability, name);
  out_ << unhidden(name) << '(';
  writePointer(texel.value(0));
  addSigned(texel.value(1));
  if (module_.types[pointeeOf(module_, texel.value(0))].image.multisampled) addSigned(texel.value(2));
  for (const ValueId value : std::span(data + 1, compares ? 2 : 1)) addArgument(value);
  out_ << ')';
  return Binding::Postfix;
}

Binding Operations::writeBuiltIn(ValueId id) {
  const Inst& inst = module_[id];
  const std::span<const ValueId> values = inst.values();
  const auto numberOf = [&](ValueId constant) {
    if (module_[constant].op != Op::Constant) refuseOperation(inst.op);
    return static_cast<uint32_t>(module_.bitsOf(constant));
  };
  if (givesPair(module_, inst)) return writeFound(inst, inst.op, 0, values, plan_.localOf(id));
  switch (inst.op) {
    case Op::NamedCall:
    case Op::NamedEffect: return writeCall(unhidden(module_.symbolOf(values[0]).name), values.subspan(1));
    case Op::ControlBarrier:
    case Op::MemoryBarrier: return writeBarrier(inst);
    case Op::DemoteToHelperInvocation:
      if (!dialect_.discardsToDemote) dialect_.need(with(Extension::EXT_demote_to_helper_invocation), "'demote'");
      out_ << (dialect_.discardsToDemote ? "discard" : "demote");
      return Binding::Postfix;
    case Op::GroupNonUniformQuadSwap: return writeFound(inst, inst.op, numberOf(values[2]), {values[1]});
    default: break;
  }
  if (isExtended(inst.op) || isReusable(inst.op)) return writeFound(inst, inst.op, 0, values);
  if (builtIns_.findRow(inst.op, Form::Atomic) != nullptr) return writeAtomic(inst);
  if (builtIns_.findRow(inst.op, Form::Scan) != nullptr) {
    return writeFound(inst, inst.op, inst.literal(0), values.subspan(1));
  }
  if (builtIns_.findRow(inst.op, Form::Scoped) != nullptr) {
    return writeFound(inst, inst.op, numberOf(values[0]), values.subspan(1));
  }
  return writeFound(inst, inst.op, 0, values);
}

}  // namespace burnish::glsl::write
