// Fixed-function hardware reads the position, point size and clip and cull distances only of the last stage before it.
// OpenGL's old colours and coordinates are read by nothing but the next shader.
#include <algorithm>

#include "ir/opengl.h"
#include "link/varyings/plan.h"

namespace burnish::link::varyings {
namespace {

using spv::BuiltIn;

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

uint32_t maskOfBuiltIn(ir::Decorations decorations) {
  const ir::Decoration* builtIn = findDecoration(decorations, spv::Decoration::BuiltIn);
  return builtIn != nullptr ? maskOfBuiltIn(static_cast<BuiltIn>(builtIn->literal)) : 0;
}

// Those that the pointer may name.
uint32_t builtInsAt(const Module& module, ValueId pointer) {
  const ValueId root = rootOf(module, pointer);
  if (module[root].op != Op::Variable) return kEveryBuiltIn;
  if (!shader::isBuiltIn(module, root)) return 0;
  const ir::Decorations decorations = module.symbolOf(root).decorations;
  if (hasDecoration(decorations, spv::Decoration::BuiltIn)) return maskOfBuiltIn(decorations);
  const Inst& chain = module[pointer];
  if (chain.op != Op::AccessChain || chain.value(0) != root) return kEveryBuiltIn;
  TypeId type = pointeeOf(module, root);
  for (const ValueId index : chain.values().subspan(1)) {
    if (module.types.kindOf(type) == TypeKind::Struct) {
      return maskOfBuiltIn(module.types.structOf(type).members[module.bitsOf(index)].decorations);
    }
    type = module.types.partType(type);
  }
  return kEveryBuiltIn;
}

uint32_t findReadBuiltIns(const Module& module, StorageClass storage) {
  uint32_t read = 0;
  for (const ir::FunctionId function : opt::reachableFunctions(module)) {
    forEachInstruction(module, module.functions[function].body, [&](ValueId, const Inst& inst) {
      if (inst.op == Op::AccessChain || inst.op == Op::Store) return;
      for (const ValueId operand : inst.values()) {
        const bool isPointer = module.types.isPointer(module.typeOf(operand));
        if (isPointer && storageOf(module, operand) == storage) read |= builtInsAt(module, operand);
      }
    });
  }
  return read;
}

}  // namespace

bool removeUnreadBuiltIns(Module& producer, const Module& consumer) {
  const auto captures = [](const ir::ExecutionMode& mode) { return mode.mode == spv::ExecutionMode::Xfb; };
  const bool isOpenGl = producer.target.environment == Environment::OpenGl;
  const bool isRasterized = consumer.entry.stage == Stage::Fragment;
  if ((isRasterized && !isOpenGl) || std::any_of(producer.entry.modes.begin(), producer.entry.modes.end(), captures)) {
    return false;
  }
  uint32_t read = findReadBuiltIns(consumer, StorageClass::Input) | findReadBuiltIns(producer, StorageClass::Output);
  if (isRasterized) read |= maskOfBuiltIn(kFixedFunction);
  // Old versions of GLSL demand that it is written.
  if (isOpenGl) read |= maskOfBuiltIn(BuiltIn::Position);
  bool removed = false;
  for (const ir::FunctionId function : opt::reachableFunctions(producer)) {
    forEachInstruction(producer, producer.functions[function].body, [&](ValueId, Inst& inst) {
      if (inst.op != Op::Store || storageOf(producer, inst.value(0)) != StorageClass::Output) return;
      const uint32_t written = builtInsAt(producer, inst.value(0));
      if (written == 0 || written == kEveryBuiltIn || (written & read) != 0) return;
      inst = {.next = inst.next, .loc = inst.loc};
      removed = true;
    });
  }
  return removed;
}

}  // namespace burnish::link::varyings
