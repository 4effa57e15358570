#include "spirv/write/writer.h"

#include <optional>

#include "spirv/write/debug_lines.h"
#include "spirv/write/debug_writer.h"
#include "spirv/write/declarations.h"
#include "spirv/write/function_writer.h"

namespace burnish::spirv {
namespace {

spv::ExecutionModel modelOf(Stage stage, const Features& features) {
  if (features.has(spv::Capability::MeshShadingNV) && !features.has(spv::Capability::MeshShadingEXT)) {
    if (stage == Stage::Task) return spv::ExecutionModel::TaskNV;
    if (stage == Stage::Mesh) return spv::ExecutionModel::MeshNV;
  }
  return kExecutionModels[indexOf(stage)];
}

void writeExecutionModes(Section& out, const Module& module, Declarations& declarations, Id function) {
  for (const ir::ExecutionMode& mode : module.entry.modes) {
    declarations.features.need(OperandKind::ExecutionMode, indexOf(mode.mode));
    const uint32_t start = out.begin({function, indexOf(mode.mode)});
    out.add(mode.literals);
    for (const ValueId value : mode.values) out.add(declarations.valueId(value));
    const Op op = mode.values.empty() ? Op::ExecutionMode : Op::ExecutionModeId;
    declarations.features.need(instructionInfo(op).requirement);
    out.end(op, start);
  }
}

void writeEntryPoint(Section& out, const Module& module, Declarations& declarations, Id function) {
  const uint32_t start = out.begin({indexOf(modelOf(module.entry.stage, declarations.features)), function});
  out.addText(module.entry.name);
  const bool listsAll = module.target.spirv >= SpirvVersion::V1_4;
  for (const ValueId global : declarations.globals()) {
    if (listsAll || ir::isVaryingClass(storageOf(module, global))) out.add(declarations.valueId(global));
  }
  for (const Id heap : declarations.heapIds()) {
    if (heap != 0 && listsAll) out.add(heap);
  }
  out.end(Op::EntryPoint, start);
}

void writeMemoryModel(Section& out, const Module& module, const Features& features) {
  const spv::AddressingModel addressing = features.has(spv::Capability::PhysicalStorageBufferAddresses)
                                              ? spv::AddressingModel::PhysicalStorageBuffer64
                                              : spv::AddressingModel::Logical;
  out.write(Op::MemoryModel, {indexOf(addressing), indexOf(module.memoryModel)});
}

}  // namespace

std::span<const uint32_t> writeModule(Module& module, const WriteOptions& options) {
  Declarations declarations(module, options.names);
  Features& features = declarations.features;
  features.need(OperandKind::ExecutionModel, indexOf(modelOf(module.entry.stage, features)));
  features.need(OperandKind::MemoryModel, indexOf(module.memoryModel));
  for (const spv::Capability capability : module.capabilities) features.need(capability);

  Section sources(module.arena);
  std::optional<DebugLines> lines;
  if (options.debugSources != nullptr) lines.emplace(module, options, declarations);
  if (lines && options.sourceText) lines->writeSources(sources);
  std::optional<DebugWriter> debug;
  if (lines && module.debugInfo != nullptr) debug.emplace(module, options, declarations, *lines);
  if (options.names && sources.size() == 0) {
    sources.write(Op::Source, {indexOf(module.language), module.languageVersion});
  }

  // What a decoration names must be declared before what it decorates.
  for (const ValueId annotation : module.annotations) {
    if (module[annotation].op != Op::DecorateId) continue;
    for (const ValueId operand : module[annotation].values().subspan(1)) declarations.valueId(operand);
  }
  for (const ValueId root : module.roots) declarations.valueId(root);
  for (const ValueId root : module.roots) {
    if (module[root].op == Op::SpecConstantComposite) declarations.hideAxesOf(root);
  }
  FunctionWriter functions(module, declarations, lines && !debug ? &*lines : nullptr, debug ? &*debug : nullptr);
  const Id entry = functions.writeFrom(module.entry.function);
  Section modes(module.arena);
  writeExecutionModes(modes, module, declarations, entry);
  for (const auto [pointer, decoration] : declarations.rules.marks()) {
    declarations.decorate(declarations.valueId(pointer), {decoration});
  }
  declarations.writeAnnotations();
  if (debug) debug->finish();

  const Section* const rest[] = {&modes,
                                 &declarations.strings,
                                 &sources,
                                 &declarations.names,
                                 &declarations.annotations,
                                 &declarations.definitions,
                                 &functions.code()};
  constexpr size_t kTypicalPreamble = 64;
  size_t size = kTypicalPreamble + declarations.globals().size();
  for (const Section* section : rest) size += section->size();

  constexpr uint32_t kUnregisteredGenerator = 0;
  Section out(module.arena);
  out.reserve(size);
  out.add({kMagic, indexOf(module.target.spirv), kUnregisteredGenerator | options.generatorVersion,
           declarations.bound(), 0});
  declarations.rules.finish();
  features.write(out);
  out.add(declarations.imports.words());
  writeMemoryModel(out, module, features);
  writeEntryPoint(out, module, declarations, entry);
  for (const Section* section : rest) out.add(section->words());
  return out.words();
}

}  // namespace burnish::spirv
