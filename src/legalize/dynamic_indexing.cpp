// A read at an unknown index becomes a read of every candidate and a chain of Selects. A write stores to every
// candidate either the new value or the one that it had, so it is lowered only in memory that no one else writes.
#include "legalize/dynamic_indexing.h"

#include "ir/alias.h"
#include "legalize/rewriting.h"

namespace burnish::legalize {
namespace {

constexpr uint32_t kMostCandidates = 64;
constexpr uint32_t kMostLeaves = 16384;  // Of all candidates of one access together.

class IndexLowerer {
 public:
  IndexLowerer(Module& module, DynamicIndexing what) : module_(module), what_(what), path_(module.arena) {}

  // Returns whether it changed anything.
  bool run() {
    forEachOperation(module_, reachableFunctions(module_), [this](const ir::Cursor& at, Inst& inst) {
      ir::Cursor out(module_, at.previous());
      if (what_.vectors && (inst.op == Op::VectorExtractDynamic || inst.op == Op::VectorInsertDynamic)) {
        if (!isSpared(inst.values().back())) lowerLane(out, inst);
      } else if ((inst.op == Op::Load || inst.op == Op::Store) && !inst.has(Flags::Volatile)) {
        lowerAccess(out, inst);
      }
    });
    return changed_;
  }

 private:
  bool isSpared(ValueId index) const {
    const Inst& phi = module_[index];
    if (!what_.sparesCounters || phi.op != Op::Phi || phi.valueCount != 2) return false;
    const Inst& next = module_[phi.value(1)];
    return (next.op == Op::IAdd || next.op == Op::ISub) && next.value(0) == index;
  }

  ValueId equals(ir::Cursor& out, ValueId index, uint32_t candidate) {
    return out.add(Op::IEqual, TypeId::Bool, {index, module_.constant(module_.typeOf(index), candidate)});
  }

  ValueId select(ir::Cursor& out, ValueId condition, ValueId onTrue, ValueId onFalse) {
    const TypeId type = module_.typeOf(onTrue);
    if (isScalar(type) || isVector(type)) return out.add(Op::Select, type, {condition, onTrue, onFalse});
    const std::span<ValueId> parts = module_.arena.filled<ValueId>(module_.types.partCount(type));
    for (uint32_t i = 0; i < parts.size(); ++i) {
      const ValueId first = extract(out, onTrue, i);
      parts[i] = select(out, condition, first, extract(out, onFalse, i));
    }
    return out.add(Op::CompositeConstruct, type, parts);
  }

  ValueId extract(ir::Cursor& out, ValueId composite, uint32_t index) {
    return out.add(Op::CompositeExtract, module_.types.partType(module_.typeOf(composite), index), {composite},
                   {index});
  }

  void lowerLane(ir::Cursor& out, Inst& inst) {
    const ValueId index = inst.values().back();
    const uint32_t width = rowsOf(module_.typeOf(inst.value(0)));
    const bool inserts = inst.op == Op::VectorInsertDynamic;
    ValueId lanes[ir::kMaxLanes];
    for (uint32_t i = 0; i < width; ++i) {
      lanes[i] = extract(out, inst.value(0), i);
      if (inserts) lanes[i] = select(out, equals(out, index, i), inst.value(1), lanes[i]);
      if (!inserts && i > 0) lanes[i] = select(out, equals(out, index, i), lanes[i], lanes[i - 1]);
    }
    makeAlias(module_, inst,
              inserts ? out.add(Op::CompositeConstruct, inst.type, std::span(lanes, width)) : lanes[width - 1]);
    changed_ = true;
  }

  // Scalars, vectors and matrices. Above kMostLeaves for a type that is not selected part by part.
  uint32_t leavesIn(TypeId type) const {
    if (isNumeric(type)) return 1;
    const uint32_t count = module_.types.partCount(type);
    if (count == 0 || count > kMostCandidates) return kMostLeaves + 1;
    uint32_t leaves = 0;
    for (uint32_t i = 0; i < count && leaves <= kMostLeaves; ++i) leaves += leavesIn(module_.types.partType(type, i));
    return leaves;
  }

  // How many parts an index into this type is lowered to, or one if it stays.
  uint32_t candidatesIn(TypeId type, ValueId index) const {
    const uint32_t count = module_.types.partCount(type);
    if (module_.isConstant(index) || isSpared(index) || count == 0) return 1;
    const bool isAsked = isVector(type) ? what_.vectors : isMatrix(type) ? what_.matrices : what_.arrays && isOwn_;
    return isAsked && count <= kMostCandidates ? count : 1;
  }

  void lowerAccess(ir::Cursor& out, Inst& access) {
    const StorageClass storage = storageOf(module_, access.value(0));
    const Stage stage = module_.entry.stage;
    isOwn_ = storage == StorageClass::Function || storage == StorageClass::Private;
    const bool isOwnOutput = storage == StorageClass::Output && stage != Stage::TessControl && stage != Stage::Mesh;
    if (access.op == Op::Store && !isOwn_ && !isOwnOutput) return;
    if (access.literalCount != 0) return;
    gatherPath(module_, access.value(0), path_);
    uint32_t candidates = 1;
    TypeId type = pointeeOf(module_, path_[0]);
    for (const ValueId index : path_.span(1)) {
      if (candidates <= kMostCandidates) candidates *= candidatesIn(type, index);
      type = indexedType(module_, type, index);
    }
    if (candidates == 1 || candidates > kMostCandidates) return;
    if (candidates * leavesIn(pointeeOf(module_, access.value(0))) > kMostLeaves) return;
    const ValueId loaded = expand(out, access, 1, pointeeOf(module_, path_[0]), ValueId::None);
    if (access.op == Op::Load) {
      makeAlias(module_, access, loaded);
    } else {
      erase(access);
    }
    changed_ = true;
  }

  // Tries each value of the indices from `at` on. `chosen` says whether those before are the real ones.
  ValueId expand(ir::Cursor& out, const Inst& access, uint32_t at, TypeId type, ValueId chosen) {
    if (at == path_.size()) {
      const ValueId pointer =
          out.add(Op::AccessChain, module_.typeOf(access.value(0)), path_.span(), {}, module_[access.value(0)].flags);
      const ValueId old = out.add(Op::Load, type, {pointer});
      if (access.op == Op::Store) out.store(pointer, select(out, chosen, access.value(1), old));
      return old;
    }
    const ValueId index = path_[at];
    const TypeId part = indexedType(module_, type, index);
    const uint32_t count = candidatesIn(type, index);
    if (count == 1) return expand(out, access, at + 1, part, chosen);
    ValueId result = ValueId::None;
    for (uint32_t i = 0; i < count; ++i) {
      path_[at] = module_.intConstant(static_cast<int32_t>(i));
      const ValueId matches = equals(out, index, i);
      const ValueId both = chosen == ValueId::None ? matches : out.add(Op::LogicalAnd, TypeId::Bool, {chosen, matches});
      const ValueId value = expand(out, access, at + 1, part, both);
      result = i == 0 || access.op == Op::Store ? value : select(out, matches, value, result);
    }
    path_[at] = index;
    return result;
  }

  Module& module_;
  DynamicIndexing what_;
  List<ValueId> path_;  // The root, then every index.
  bool isOwn_ = false;  // The current access is to a Function or Private variable.
  bool changed_ = false;
};

}  // namespace

void IndexLowering::run(opt::Pipeline& pipeline) const {
  if (!what.any() || !IndexLowerer(pipeline.module, what).run()) return;
  pipeline.finished(kName);
  if (pipeline.options.level == opt::Level::None) return;
  pipeline.runRounds();
  // A variable that became values has its lanes indexed as values.
  if (what.vectors && IndexLowerer(pipeline.module, what).run()) {
    pipeline.checked(kName);
    pipeline.runRounds(1);
  }
}

}  // namespace burnish::legalize
