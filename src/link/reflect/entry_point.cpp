#include "ir/queries.h"
#include "ir/spec_defaults.h"
#include "link/reflect/reflection.h"

namespace burnish::link::reflect {
namespace {

// The constant that is decorated as the workgroup's size wins over the execution mode.
std::span<const ir::ValueId> workgroupValuesOf(const ir::Module& module) {
  for (const ir::ValueId root : module.roots) {
    const ir::Op op = module[root].op;
    if (op != ir::Op::SpecConstantComposite && op != ir::Op::ConstantComposite) continue;
    if (ir::findDecoration(module.symbolOf(root).decorations, spv::Decoration::BuiltIn)) return module[root].values();
  }
  for (const ir::ExecutionMode& mode : module.entry.modes) {
    if (mode.mode == spv::ExecutionMode::LocalSizeId) return mode.values;
  }
  return {};
}

}  // namespace

EntryPoint describeEntryPoint(ir::Module& module) {
  EntryPoint entry = {.name = module.entry.name};
  for (const ir::ExecutionMode& mode : module.entry.modes) {
    if (mode.mode != spv::ExecutionMode::LocalSize || mode.literals.size() != entry.workgroupSize.size()) continue;
    for (size_t axis = 0; axis < mode.literals.size(); ++axis) entry.workgroupSize[axis] = mode.literals[axis];
  }
  const std::span<const ir::ValueId> values = workgroupValuesOf(module);
  if (values.size() != entry.workgroupSize.size()) return entry;
  ir::SpecDefaults defaults(module);
  for (size_t axis = 0; axis < values.size(); ++axis) {
    const ir::ValueId size = defaults.of(values[axis]);
    if (module[size].op == ir::Op::Constant) entry.workgroupSize[axis] = static_cast<uint32_t>(module.bitsOf(size));
    if (module[values[axis]].op != ir::Op::SpecConstant) continue;
    entry.workgroupSizeIds[axis] =
        decorationOr(module.symbolOf(values[axis]).decorations, spv::Decoration::SpecId, kAbsent);
  }
  return entry;
}

}  // namespace burnish::link::reflect
