// An entry point's stage and execution modes, and the variables that it keeps although nothing uses them.
#include <algorithm>

#include "ir/float_controls.h"
#include "spirv/read/module_reader.h"

namespace burnish::spirv {

Stage ModuleReader::stageOf(const Instruction& entryPoint) const {
  const auto model = static_cast<spv::ExecutionModel>(entryPoint[1]);
  // The writer tells NVIDIA's mesh shaders by their capability.
  if (outline.has(spv::Capability::MeshShadingNV) && !outline.has(spv::Capability::MeshShadingEXT)) {
    if (model == spv::ExecutionModel::TaskNV) return Stage::Task;
    if (model == spv::ExecutionModel::MeshNV) return Stage::Mesh;
  }
  const auto* found = std::ranges::find(kExecutionModels, model);
  if (found == std::end(kExecutionModels)) {
    binary.unsupported(entryPoint, "has the execution model {}",
                       findEnumerant(OperandKind::ExecutionModel, entryPoint[1])->name);
  }
  return static_cast<Stage>(found - std::begin(kExecutionModels));
}

void ModuleReader::readModes(const Instruction& entryPoint) {
  for (const Instruction* inst : outline.modes) {
    if ((*inst)[1] != entryPoint[2]) continue;
    ir::ExecutionMode mode = {.mode = static_cast<spv::ExecutionMode>((*inst)[2])};
    const std::span<const bool> isId = binary.findIds(*inst);
    List<ValueId> values(module.arena);
    for (uint32_t at = 3; at < inst->count; ++at) {
      if (isId[at]) values.push(operandOf((*inst)[at], *inst));
    }
    if (values.empty()) mode.literals = inst->from(3);
    mode.values = values.span();
    module.entry.modes.push(mode);
    module.floatRules = std::max(module.floatRules, ir::floatRulesOf(mode.mode));
  }
}

// The built-in WorkgroupSize overrides the execution mode. A size that is known needs only LocalSize.
void ModuleReader::settleWorkgroupSize() {
  const Stage stage = module.entry.stage;
  if (stage != Stage::Compute && stage != Stage::Task && stage != Stage::Mesh) return;
  const auto isSize = [](const ir::ExecutionMode& mode) {
    return mode.mode == spv::ExecutionMode::LocalSize || mode.mode == spv::ExecutionMode::LocalSizeId;
  };
  ir::ExecutionMode* mode = std::ranges::find_if(module.entry.modes, isSize);
  if (workgroupSize_ != ValueId::None && module.isSpecialized(workgroupSize_)) {
    module.roots.push(workgroupSize_);
    return;
  }
  if (workgroupSize_ == ValueId::None && mode == module.entry.modes.end()) return;
  const Values sizes = workgroupSize_ != ValueId::None ? Values(module[workgroupSize_].values()) : mode->values;
  const auto isKnown = [this](ValueId size) { return module[size].op == Op::Constant; };
  if (sizes.empty() || !std::ranges::all_of(sizes, isKnown)) return;
  List<uint32_t> literals(module.arena);
  for (const ValueId size : sizes) literals.push(module[size].literal(0));
  if (mode == module.entry.modes.end()) mode = module.entry.modes.extend(1);
  *mode = {.mode = spv::ExecutionMode::LocalSize, .literals = literals.span()};
}

void ModuleReader::chooseRoots(const Instruction& entryPoint) {
  const std::span<bool> isListed = module.arena.filled<bool>(outline.declarations.size());
  const std::span<const bool> isId = binary.findIds(entryPoint);
  for (uint32_t at = 3; at < entryPoint.count; ++at) {
    if (!isId[at]) continue;
    const Instruction& variable = binary.definitionOf(entryPoint[at], entryPoint);
    if (variable.op == Op::UntypedVariableKHR) continue;
    if (variable.op != Op::Variable || meaningOf(variable).kind != Meaning::Kind::Value) {
      binary.damaged(entryPoint, "lists %{}, which is not a global variable", entryPoint[at]);
    }
    isListed[&variable - outline.declarations.data()] = true;
  }
  for (const Instruction* global : globals_) {
    const auto variable = static_cast<ValueId>(meaningOf(*global).handle);
    if (staysUnused(variable, isListed[global - outline.declarations.data()])) module.roots.push(variable);
  }
}

bool ModuleReader::staysUnused(ValueId variable, bool isListed) const {
  const ir::Decorations decorations = module.symbolOf(variable).decorations;
  const auto has = [&](Decoration kind) { return hasDecoration(decorations, kind); };
  if (isListed && options_.keepsInterface) return true;
  if (options_.keepsBindings && has(Decoration::Binding)) return true;
  switch (storageOf(module, variable)) {
    case StorageClass::Output: return isListed;
    case StorageClass::Input: {
      // These act by being there.
      const bool isPerSample =
          hasBuiltIn(decorations, BuiltIn::SampleId) || hasBuiltIn(decorations, BuiltIn::SamplePosition);
      return isListed && (isPerSample || has(Decoration::Sample) || has(Decoration::PassthroughNV));
    }
    // OpTraceNV and OpExecuteCallableNV name their data by location.
    case StorageClass::RayPayloadKHR:
    case StorageClass::CallableDataKHR: return outline.has(spv::Capability::RayTracingNV);
    // OpenGL's application may set a loose uniform by its location.
    case StorageClass::UniformConstant: return has(Decoration::Location);
    default: return false;
  }
}

}  // namespace burnish::spirv
