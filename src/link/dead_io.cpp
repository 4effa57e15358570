// The application numbers vertex inputs and fragment outputs, so only their unused ends can go.
#include <algorithm>
#include <optional>

#include "link/link.h"
#include "link/varyings/side.h"
#include "opt/arrays/index_ranges.h"

namespace burnish::link {
namespace {

using varyings::Side;
using varyings::Varying;

// How many of its elements or members each variable needs.
std::span<uint32_t> findUsedLengths(const Side& side) {
  Module& module = side.module;
  const std::span<uint32_t> lengths = module.arena.filled(side.varyings.size(), 1U);
  std::optional<opt::Survey> survey;
  std::optional<opt::IndexRanges> ranges;
  forEachReachable(module, [&](ValueId, const Inst& inst) {
    for (const ValueId operand : inst.values()) {
      const uint32_t index = module[operand].op == Op::Variable ? side.varyingOf(operand) : varyings::kNone;
      if (index == varyings::kNone) continue;
      const uint32_t count = module.types.partCount(side.varyings[index].type);
      uint32_t length = count;
      if (inst.op == Op::AccessChain && inst.valueCount > 1 && module.isConstant(inst.value(1))) {
        length = clampedIndex(module, inst.value(1), count) + 1;
      } else if (inst.op == Op::AccessChain && inst.valueCount > 1) {
        if (!ranges) ranges.emplace(module, survey.emplace(module, opt::Level::Speed));
        // Without a user, a loop's counter has its whole range, which holds in code that is not optimized too.
        length = static_cast<uint32_t>(ranges->of(inst.value(1), ValueId::None, count).most) + 1;
      }
      lengths[index] = std::max(lengths[index], length);
    }
  });
  return lengths;
}

}  // namespace

void eliminateDeadIo(Module& module) {
  const Stage stage = module.entry.stage;
  if (stage != Stage::Vertex && stage != Stage::Fragment) return;
  const Side side(module, stage == Stage::Vertex ? StorageClass::Input : StorageClass::Output);
  const std::span<const uint32_t> lengths = findUsedLengths(side);
  for (uint32_t i = 0; i < lengths.size(); ++i) {
    const Varying& varying = side.varyings[i];
    if (isNumeric(varying.type) || lengths[i] >= module.types.partCount(varying.type) ||
        module[varying.variable].valueCount != 0) {
      continue;
    }
    TypeId type = TypeId::None;
    if (isStruct(module.types, varying.type)) {
      ir::Struct structure = module.types.structOf(varying.type);
      structure.members = structure.members.first(lengths[i]);
      type = module.types.addStruct(structure);
    } else {
      type = module.arrayType(module.types.partType(varying.type), lengths[i]);
    }
    module[varying.variable].type = module.types.pointer(side.storage, type);
  }
}

}  // namespace burnish::link
