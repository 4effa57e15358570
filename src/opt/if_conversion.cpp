#include "opt/costs.h"
#include "opt/passes.h"
#include "opt/speculation.h"

namespace burnish::opt {
namespace {

bool isWorthConverting(const Module& module, ValueId id, Level level, const Speculation& speculation) {
  constexpr uint32_t kCostWhenAsked = 200;
  const Inst& construct = module[id];
  const uint32_t hint = construct.control().empty() ? 0 : construct.control()[0];
  if (construct.exitCount() != 2 || (hint & spv::SelectionControl::DontFlatten) != 0) return false;
  const uint32_t allowed = (hint & spv::SelectionControl::Flatten) != 0 ? kCostWhenAsked : budgetOf(level).speculation;

  uint32_t cost = 0;
  for (const ValueId region : regionsOf(module, construct)) {
    for (const ValueId inner : instructionsOf(module, region)) {
      if (module[inner].op == Op::Exit) continue;
      cost += costOfRunning(module[inner].op);
      if (cost > allowed || !speculation.allows(module[inner])) return false;
    }
  }
  for (const ValueId phi : phisOf(module, id)) {
    const TypeId type = module.typeOf(phi);
    const bool isNewMatrixSelect = isMatrix(type) && module.target.spirv >= SpirvVersion::V1_4;
    if (!isScalar(type) && !isVector(type) && !isNewMatrixSelect) return false;
  }
  return true;
}

void makeSelect(Module& module, Inst& phi, ValueId condition, uint32_t trueEdge) {
  const ValueId onTrue = phi.value(trueEdge);
  const ValueId onFalse = phi.value(1 - trueEdge);
  if (phi.type == TypeId::Bool && onFalse == module.boolConstant(false)) {
    turnInto(module, phi, Op::LogicalAnd, {condition, onTrue});
  } else if (phi.type == TypeId::Bool && onTrue == module.boolConstant(true)) {
    turnInto(module, phi, Op::LogicalOr, {condition, onFalse});
  } else {
    turnInto(module, phi, Op::Select, {condition, onTrue, onFalse});
  }
}

}  // namespace

bool convertToSelects(Module& module, ir::Cursor& at, Level level, const Speculation& speculation) {
  const ValueId id = at.next();
  if (!isWorthConverting(module, id, level, speculation)) return false;
  const uint32_t trueEdge = module[terminatorOf(module, module[id].firstRegion())].edge();
  at.unwrap();
  for (const ValueId phi : phisOf(module, id)) makeSelect(module, module[phi], module[id].value(0), trueEdge);
  return true;
}

}  // namespace burnish::opt
