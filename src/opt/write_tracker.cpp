#include "opt/write_tracker.h"

namespace burnish::opt {

uint32_t WriteTracker::partAt(ValueId pointer) const {
  const Inst& chain = module_[pointer];
  const bool isKnown = chain.op == Op::AccessChain && chain.valueCount > 1 &&
                       module_[chain.value(0)].op != Op::AccessChain && module_[chain.value(1)].op == Op::Constant;
  return isKnown ? static_cast<uint32_t>(std::min<uint64_t>(module_.bitsOf(chain.value(1)), WrittenParts::kAll))
                 : WrittenParts::kAll;
}

void WriteTracker::notePart(WrittenParts& written, ValueId chain) const {
  const uint32_t known = isOpen(written) ? written.count : 0;
  if (known == WrittenParts::kAll || module_[chain].valueCount != 2 || partAt(chain) != known) return;
  const bool isLast = known + 1 == module_.types.partCount(pointeeOf(module_, module_[chain].value(0)));
  written = here(isLast ? WrittenParts::kAll : known + 1);
}

WriteTracker::Count WriteTracker::countOf(ValueId loop) const {
  const ValueId region = module_[loop].firstRegion();
  if (module_[loop].exitCount() != 1 || !hasPhis(module_, module_[region])) return {};
  const Inst* test = &module_[module_[region].next];
  while (!traitsOf(test->op).construct && !traitsOf(test->op).terminator) test = &module_[test->next];
  if (test->op != Op::If) return {};
  const Inst& leaves = module_[module_[module_[test->firstRegion()].nextRegion()].next];
  const Inst& condition = module_[test->value(0)];
  if (!leaves.exitsTo(loop)) return {};
  if (condition.op != Op::SLessThan && condition.op != Op::ULessThan) return {};

  const ValueId counter = condition.value(0);
  const auto isNumber = [this](ValueId value, uint64_t number) {
    return module_[value].op == Op::Constant && module_.bitsOf(value) == number;
  };
  const Inst& phi = module_[counter];
  if (phi.op != Op::Phi || counter < loop || !isNumber(phi.value(0), 0)) return {};
  const Inst& step = module_[phi.value(1)];
  if (step.op != Op::IAdd || step.value(0) != counter || !isNumber(step.value(1), 1)) return {};
  if (module_[condition.value(1)].op != Op::Constant || bitsOf(scalarOf(phi.type)) != 32) return {};
  const auto limit = static_cast<int32_t>(module_.bitsOf(condition.value(1)));
  return {counter, static_cast<uint64_t>(std::max(limit, 0))};
}

bool WriteTracker::fills(const Count& count, ValueId chain) const {
  const Inst& inst = module_[chain];
  if (inst.valueCount != 2 || inst.value(1) != count.counter || module_[inst.value(0)].op == Op::AccessChain) {
    return false;
  }
  const uint32_t parts = module_.types.partCount(pointeeOf(module_, inst.value(0)));
  return parts != 0 && parts <= count.limit;
}

}  // namespace burnish::opt
