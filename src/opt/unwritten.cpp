#include "opt/passes.h"
#include "opt/survey.h"

namespace burnish::opt {

// Clearing a larger array, or one of a specialized length, could cost more than the shader's own work.
void zeroUnwritten(Module& module, Survey& survey) {
  for (const VariableUse& use : survey.variables()) {
    Inst& variable = module[use.variable];
    if (!use.mayBeReadUnwritten || variable.op != Op::Variable || variable.valueCount != 0) continue;
    const TypeId type = pointeeOf(module, use.variable);
    if (variable.has(Flags::Written) || survey.leaves.of(type) > LeafCounts::kMost || !module.hasZero(type)) continue;
    if (storageOf(module, use.variable) != StorageClass::Output) {
      module.setOperands(variable, {module.zero(type)});
    } else if (isNumeric(type) && use.stores != 0 && !use.escapes && survey.isOwnOutput(use)) {
      ir::Cursor(module, module.functions[module.entry.function].body).store(use.variable, module.zero(type));
    }
  }
}

}  // namespace burnish::opt
