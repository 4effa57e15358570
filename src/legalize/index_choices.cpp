#include "legalize/passes.h"

namespace burnish::legalize {
namespace {

class ChoiceFlattener {
 public:
  explicit ChoiceFlattener(Module& module) : module_(module), isIndexLike_(module) {}

  // Returns whether all in it but the terminator could be part of an index.
  bool visitRegion(ValueId region) {
    bool isAllIndexLike = true;
    ValueId previous = region;
    for (const ValueId id : instructionsOf(module_, region)) {
      const Inst& inst = module_[id];
      if (!traitsOf(inst.op).construct) {
        isIndexLike_[id] |= mayBeInIndex(inst);
        isAllIndexLike &= isIndexLike_[id] || traitsOf(inst.op).terminator;
        previous = id;
        continue;
      }
      if (inst.op == Op::Loop) markCounters(previous, inst);
      bool onlyChooses = inst.op == Op::If && inst.exitCount() == 2 && isIndexLike(inst.value(0));
      for (const ValueId inner : regionsOf(module_, inst)) onlyChooses &= visitRegion(inner);
      onlyChooses = onlyChooses && givesOneIndexLike(inst);
      isAllIndexLike &= onlyChooses;
      previous = onlyChooses ? flatten(previous, inst) : id;
    }
    return isAllIndexLike;
  }

 private:
  bool isIndexLike(ValueId value) const { return module_.isConstant(value) || isIndexLike_.get(value); }

  bool mayBeInIndex(const Inst& inst) const {
    if (inst.op != Op::Load && !(isReusable(inst.op) && isNumeric(inst.type))) return false;
    return std::ranges::all_of(inst.values(), [this](ValueId operand) { return isIndexLike(operand); });
  }

  // Without optimization a counter is the variable that is set before the loop.
  void markCounters(ValueId before, const Inst& loop) {
    const Inst& store = module_[before];
    if (store.op == Op::Store && module_[store.value(0)].next == before) isIndexLike_[store.value(0)] = true;
    for (const ValueId id : phisOf(module_, loop.firstRegion())) {
      const Inst& phi = module_[id];
      const Inst& next = module_[phi.value(1)];
      isIndexLike_[id] = module_.isConstant(phi.value(0)) && next.valueCount == 2 && next.value(0) == id &&
                         module_.isConstant(next.value(1));
    }
  }

  bool givesOneIndexLike(const Inst& construct) const {
    const Inst& phi = module_[construct.next];
    return phi.op == Op::Phi && module_[phi.next].op != Op::Phi && isScalar(phi.type) && isIndexLike(phi.value(0)) &&
           isIndexLike(phi.value(1));
  }

  // Returns what now comes before the Select.
  ValueId flatten(ValueId previous, const Inst& construct) {
    Inst& phi = module_[construct.next];
    const uint32_t thenEdge = module_[terminatorOf(module_, construct.firstRegion())].edge();
    ir::Cursor at(module_, previous);
    at.unwrap();
    turnInto(module_, phi, Op::Select, {construct.value(0), phi.value(thenEdge), phi.value(1 - thenEdge)});
    return at.previous();
  }

  Module& module_;
  ir::ValueMap<bool> isIndexLike_;
};

}  // namespace

void flattenIndexChoices(Module& module, Functions functions) {
  ChoiceFlattener flattener(module);
  for (const FunctionId function : functions) flattener.visitRegion(module.functions[function].body);
}

}  // namespace burnish::legalize
