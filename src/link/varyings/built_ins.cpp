// Fixed-function hardware reads the position, point size and clip and cull distances only of the last stage before it.
// OpenGL's old colours and coordinates are read by nothing but the next shader.
#include <algorithm>

#include "ir/opengl.h"
#include "link/varyings/plan.h"

namespace burnish::link::varyings {
namespace {

// A built-in output that the next shader can read, and the input that a fragment shader reads it as.
struct PassedBuiltIn {
  BuiltIn output;
  BuiltIn fragmentInput;
};

constexpr BuiltIn kFixedFunction = BuiltIn::FragCoord;

constexpr PassedBuiltIn kPassedBuiltIns[] = {
    {BuiltIn::Position, kFixedFunction},
    {BuiltIn::PointSize, kFixedFunction},
    {BuiltIn::ClipDistance, kFixedFunction},
    {BuiltIn::CullDistance, kFixedFunction},
    {ir::gl::kFrontColor, ir::gl::kColor},
    {ir::gl::kBackColor, ir::gl::kColor},
    {ir::gl::kFrontSecondaryColor, ir::gl::kSecondaryColor},
    {ir::gl::kBackSecondaryColor, ir::gl::kSecondaryColor},
    {ir::gl::kTexCoord, ir::gl::kTexCoord},
    {ir::gl::kFogFragCoord, ir::gl::kFogFragCoord},
};

// Masks have a bit for each row of kPassedBuiltIns.
constexpr uint32_t kEveryBuiltIn = ~0U;

uint32_t maskOfBuiltIn(BuiltIn builtIn) {
  uint32_t mask = 0;
  for (size_t i = 0; i < std::size(kPassedBuiltIns); ++i) {
    if (kPassedBuiltIns[i].output == builtIn || kPassedBuiltIns[i].fragmentInput == builtIn) mask |= 1U << i;
  }
  return mask;
}

// Those that the pointer may name.
uint32_t builtInsAt(const Module& module, ValueId pointer) {
  const ValueId root = rootOf(module, pointer);
  if (module[root].op != Op::Variable) return kEveryBuiltIn;
  if (!shader::isBuiltIn(module, root)) return 0;
  const BuiltIn own = builtInNamedBy(module.symbolOf(root).decorations);
  if (own != ir::kNoBuiltIn) return maskOfBuiltIn(own);
  const Inst& chain = module[pointer];
  if (chain.op != Op::AccessChain || chain.value(0) != root) return kEveryBuiltIn;
  TypeId type = pointeeOf(module, root);
  for (const ValueId index : chain.values().subspan(1)) {
    if (isStruct(module.types, type)) {
      return maskOfBuiltIn(builtInNamedBy(module.types.structOf(type).members[module.bitsOf(index)].decorations));
    }
    type = module.types.partType(type);
  }
  return kEveryBuiltIn;
}

uint32_t findReadBuiltIns(const Module& module, StorageClass storage) {
  uint32_t read = 0;
  forEachReachable(module, [&](ValueId, const Inst& inst) {
    if (inst.op == Op::AccessChain || inst.op == Op::Store) return;
    for (const ValueId operand : inst.values()) {
      const bool isPointer = module.types.isPointer(module.typeOf(operand));
      if (isPointer && storageOf(module, operand) == storage) read |= builtInsAt(module, operand);
    }
  });
  return read;
}

}  // namespace

bool removeUnreadBuiltIns(Module& producer, const Module& consumer) {
  const bool isWholeProgram = producer.target.facts().linksWholePrograms;
  const bool isRasterized = consumer.entry.stage == Stage::Fragment;
  const bool isCaptured =
      std::ranges::count(producer.entry.modes, spv::ExecutionMode::Xfb, &ir::ExecutionMode::mode) != 0;
  if ((isRasterized && !isWholeProgram) || isCaptured) return false;
  uint32_t read = findReadBuiltIns(consumer, StorageClass::Input) | findReadBuiltIns(producer, StorageClass::Output);
  if (isRasterized) read |= maskOfBuiltIn(kFixedFunction);
  // Old versions of GLSL demand that it is written.
  if (isWholeProgram) read |= maskOfBuiltIn(BuiltIn::Position);
  bool removed = false;
  forEachReachable(producer, [&](ValueId, Inst& inst) {
    if (inst.op != Op::Store || storageOf(producer, inst.value(0)) != StorageClass::Output) return;
    const uint32_t written = builtInsAt(producer, inst.value(0));
    if (written == 0 || written == kEveryBuiltIn || (written & read) != 0) return;
    erase(inst);
    removed = true;
  });
  return removed;
}

}  // namespace burnish::link::varyings
