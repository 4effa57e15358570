// The part of a translation from Vulkan that changes instructions.
#include "glsl/write/stages.h"
#include "glsl/write/translator.h"

namespace burnish::glsl::write {
namespace {

Availability availabilityOfStage(Stage stage) {
  switch (stage) {
    case Stage::Vertex:
    case Stage::Fragment: return kAlways;
    case Stage::TessControl:
    case Stage::TessEvaluation:
      return since(400, 320, Extension::ARB_tessellation_shader, Extension::OES_tessellation_shader);
    case Stage::Geometry: return since(150, 320, Extension::OES_geometry_shader);
    case Stage::Compute: return since(430, 310, Extension::ARB_compute_shader);
    default: return kInNoVersion;
  }
}

}  // namespace

Translator::Translator(Module& module, Dialect& dialect)
    : module_(module),
      dialect_(dialect),
      dissolved_(module),
      numbers_(module),
      combinations_(module.arena),
      origins_(module.arena),
      path_(module.arena) {}

void Translator::translateStage() {
  const Stage stage = module_.entry.stage;
  dialect_.loc = module_.functions[module_.entry.function].loc;
  dialect_.need(availabilityOfStage(stage), format(module_.arena, "a {} shader", nameOf(stage)));
  if (module_.memoryModel == spv::MemoryModel::Vulkan) dialect_.refuse("Vulkan's memory model");
  for (ir::ExecutionMode& mode : module_.entry.modes) {
    if (mode.mode != spv::ExecutionMode::LocalSize && mode.mode != spv::ExecutionMode::LocalSizeId) continue;
    std::span<const ValueId> sizes = mode.values;
    for (const ValueId root : module_.roots) {
      const bool isSize =
          module_[root].op != Op::Variable && hasDecoration(module_.symbolOf(root).decorations, Decoration::BuiltIn);
      if (isSize) sizes = module_[root].values();
    }
    if (sizes.empty()) continue;
    const std::span<uint32_t> numbers = module_.arena.filled<uint32_t>(sizes.size());
    for (size_t i = 0; i < sizes.size(); ++i) numbers[i] = static_cast<uint32_t>(module_.bitsOf(sizes[i]));
    mode = {spv::ExecutionMode::LocalSize, numbers};
  }
}

void Translator::translateCode(std::span<const FunctionId> functions) {
  translateStage();
  // The next stage may read any member of an output block.
  for (uint32_t i = 0, count = module_.roots.size(); i < count; ++i) {
    const ValueId root = module_.roots[i];
    if (module_[root].op != Op::Variable || storageOf(module_, root) != StorageClass::Output || !isDissolved(root)) {
      continue;
    }
    const ir::Struct& block = module_.types.structOf(innermostElement(module_.types, pointeeOf(module_, root)));
    for (uint32_t member = 0; member < block.members.size(); ++member) {
      if (!hasDecoration(block.members[member].decorations, Decoration::BuiltIn)) {
        module_.roots.push(variableForMember(root, member));
      }
    }
  }
  for (const FunctionId function : functions) translateRegion(module_.functions[function].body);
}

void Translator::translateRegion(ValueId region) {
  previous_ = region;
  for (const ValueId id : instructionsOf(module_, region)) {
    Inst& inst = module_[id];
    dialect_.loc = inst.loc;
    if (traitsOf(inst.op).construct) {
      for (const ValueId inner : regionsOf(module_, inst)) translateRegion(inner);
    } else if (inst.op == Op::AccessChain) {
      redirectToMember(inst);
    } else if (inst.op == Op::SampledImage) {
      const ValueId pointer = combine(inst.value(0), inst.value(1), inst.type);
      inst.op = Op::Load;
      module_.setOperands(inst, {pointer});
    } else if (inst.op == Op::Load || inst.op == Op::Store) {
      if (isDissolved(variableOf(module_, inst.value(0)))) dialect_.refuse("a copy of a whole block");
      const bool isVolatile = inst.literalCount != 0 && (inst.literal(0) & spv::MemoryAccess::Volatile) != 0;
      if (isVolatile) markVolatile(variableOf(module_, inst.value(0)));
    } else if (traitsOf(inst.op).texture && module_[inst.value(0)].op == Op::Load) {
      const TypeId image = module_.typeOf(inst.value(0));
      if (module_.types.kindOf(image) == TypeKind::Image && !module_.types[image].image.storage) {
        const TypeId type = module_.types.sampledImage(image);
        inst.values()[0] = insert(Op::Load, type, {combine(inst.value(0), ValueId::None, type)});
      }
    } else {
      demotes_ |= inst.op == Op::DemoteToHelperInvocation;
      translateOperation(module_, dialect_, previous_, inst);
    }
    previous_ = id;
  }
}

ValueId Translator::insert(Op op, TypeId type, ir::Values values) {
  previous_ = module_.insertAfter(previous_, module_.add(op, type, values), dialect_.loc);
  return previous_;
}

// GLSL says of a whole buffer what SPIR-V may say of one access.
void Translator::markVolatile(ValueId variable) {
  if (module_[variable].op != Op::Variable || !isBufferBlock(module_, variable)) return;
  const ir::Symbol symbol = module_.symbolOf(variable);
  if (hasDecoration(symbol.decorations, Decoration::Volatile)) return;
  DecorationList decorations(module_.arena);
  decorations.append(symbol.decorations);
  decorations.push({Decoration::Volatile});
  module_.setSymbol(variable, {symbol.name, decorations.span()});
}

void Translator::gatherPath(ValueId pointer) {
  const Inst& chain = module_[pointer];
  if (chain.op == Op::AccessChain) {
    gatherPath(chain.value(0));
    path_.append(chain.values().subspan(1));
  } else {
    path_.clear();
    path_.push(pointer);
  }
}

ValueId Translator::pointerAlongPath(TypeId pointee) {
  if (path_.size() == 1) return path_[0];
  return insert(Op::AccessChain, module_.types.pointer(storageOf(module_, path_[0]), pointee), path_.span());
}

TypeId Translator::withElement(TypeId type, TypeId element) {
  if (!isArray(module_.types, type)) return element;
  const ir::Type& array = module_.types[type];
  if (array.count == 0) dialect_.refuse("an array of resources without a size");
  return module_.arrayType(withElement(array.element, element), array.count);
}

// Its members become variables.
bool Translator::isDissolved(ValueId variable) const {
  if (module_[variable].op != Op::Variable) return false;
  const TypeId type = pointeeOf(module_, variable);
  const TypeId block = innermostElement(module_.types, type);
  if (!isBlockType(module_, block)) return false;
  const StorageClass storage = storageOf(module_, variable);
  if (!isVaryingClass(storage)) {
    const bool lacksBlocks = !dialect_.language.atLeast(140, 300) && !isBufferBlock(module_, variable);
    return storage == StorageClass::PushConstant || lacksBlocks;
  }
  return type == block || !hasDecoration(module_.types.structOf(block).members[0].decorations, Decoration::BuiltIn);
}

ValueId Translator::variableForMember(ValueId block, uint32_t index) {
  const TypeId type = pointeeOf(module_, block);
  const std::span<const ir::Member> members = module_.types.structOf(innermostElement(module_.types, type)).members;
  const StorageClass storage = storageOf(module_, block);
  if (dissolved_[block] == nullptr) {
    dissolved_[block] = module_.arena.make<Dissolved>(module_.arena.filled<ValueId>(members.size()));
    if (isVaryingClass(storage)) dissolved_[block]->locations = locationsOfMembers(module_, block);
  }
  const Dissolved& dissolved = *dissolved_[block];
  if (dissolved.variables[index] != ValueId::None) return dissolved.variables[index];

  const ir::Member& member = members[index];
  const ir::Symbol symbol = module_.symbolOf(block);
  auto* numbers = module_.arena.make<WrittenName>(numbersOf(block));
  DecorationList decorations(module_.arena);
  if (isVaryingClass(storage)) {
    const TypeId oneVertex = isPerVertex(block) ? module_.types.partType(type) : type;
    if (isArray(module_.types, oneVertex)) dialect_.refuse("an array of input or output blocks");
    const uint32_t location = dissolved.locations[index];
    if (!hasDecoration(member.decorations, Decoration::BuiltIn)) decorations.push({Decoration::Location, location});
    decorations.append(member.decorations);
    const bool isCaptured = hasDecoration(member.decorations, Decoration::Offset);
    for (const ir::Decoration& shared : symbol.decorations) {
      const bool isOfFeedback = shared.kind == Decoration::XfbBuffer || shared.kind == Decoration::XfbStride;
      if (isCaptured || !isOfFeedback) decorations.push(shared);
    }
  } else if (const ir::Decoration* offset = findDecoration(member.decorations, Decoration::Offset)) {
    numbers->offset = offset->literal;
  }
  const std::string_view name = nameAsVariable(module_.arena, symbol.name, member, index);
  const TypeId pointer = module_.types.pointer(isVaryingClass(storage) ? storage : StorageClass::UniformConstant,
                                               withElement(type, member.type));
  const bool isRelaxed = hasDecoration(member.decorations, Decoration::RelaxedPrecision);
  const ValueId variable =
      module_.addGlobal(pointer, {name, decorations.span()}, isRelaxed ? Flags::Relaxed : Flags::None);
  module_[variable].loc = module_[block].loc;
  if (!isVaryingClass(storage)) numbers_[variable] = numbers;
  return dissolved.variables[index] = variable;
}

void Translator::noteVertexMember(const Inst& chain) {
  const StorageClass storage = module_.types.storageOf(chain.type);
  if (!isVaryingClass(storage)) return;
  gatherPath(chain.value(0));
  path_.append(chain.values().subspan(1));
  if (path_.size() < 3 || !isBlockType(module_, innermostElement(module_.types, pointeeOf(module_, path_[0])))) return;
  const auto member = static_cast<uint32_t>(module_.bitsOf(path_[2]));
  const TypeId type = module_.types.partType(module_.types.partType(pointeeOf(module_, path_[0])), member);
  VertexUse& use = storage == StorageClass::Input ? vertexInputs_ : vertexOutputs_;
  use.members |= 1U << member % 32;
  use.needsSizes |= isArray(module_.types, type) && (path_.size() == 3 || !module_.isConstant(path_[3]));
}

void Translator::redirectToMember(Inst& chain) {
  if (!isDissolved(variableOf(module_, chain.value(0)))) return noteVertexMember(chain);
  gatherPath(chain.value(0));
  path_.append(chain.values().subspan(1));
  uint32_t at = 1;
  for (TypeId type = pointeeOf(module_, path_[0]); isArray(module_.types, type); type = module_.types.partType(type)) {
    ++at;
  }
  if (at >= path_.size()) return;
  path_[0] = variableForMember(path_[0], static_cast<uint32_t>(module_.bitsOf(path_[at])));
  std::copy(path_.begin() + at + 1, path_.end(), path_.begin() + at);
  path_.pop();
  module_.setOperands(chain, path_.span());
}

// A pointer to the sampler2D, or its like, that stands for a texture with a sampler. `sampler` may be None.
ValueId Translator::combine(ValueId texture, ValueId sampler, TypeId type) {
  const auto trace = [this](ValueId loaded) {
    if (module_[loaded].has(Flags::NonUniform)) dialect_.refuse("a resource index that is not uniform");
    while (module_[loaded].op == Op::CopyObject) loaded = module_[loaded].value(0);
    if (module_[loaded].op == Op::Load) gatherPath(module_[loaded].value(0));
    if (module_[loaded].op != Op::Load || !module_[path_[0]].has(Flags::ModuleLevel)) {
      dialect_.refuse("a texture or sampler that is passed this way");
    }
    return path_[0];
  };
  TextBuffer suffix(module_.arena);
  if (sampler != ValueId::None) {
    sampler = trace(sampler);
    suffix << '_' << module_.symbolOf(sampler).name;
    for (const ValueId index : path_.span(1)) {
      if (!module_.isConstant(index)) dialect_.refuse("a sampler that is chosen at run time");
      suffix << '_' << static_cast<uint32_t>(module_.bitsOf(index));
    }
  }
  texture = trace(texture);
  const std::string_view name = format(module_.arena, "{}{}", module_.symbolOf(texture).name, suffix.from());
  const auto matches = [&](const Combination& known) {
    return known.texture == texture && known.sampler == sampler && known.type == type && known.name == name;
  };
  const Combination* found = std::find_if(combinations_.begin(), combinations_.end(), matches);
  if (found == combinations_.end()) {
    const TypeId pointer =
        module_.types.pointer(StorageClass::UniformConstant, withElement(pointeeOf(module_, texture), type));
    const ValueId combined = module_.addGlobal(pointer, {name}, module_[texture].flags & Flags::Relaxed);
    auto* numbers = module_.arena.make<WrittenName>(numbersOf(texture));
    if (sampler != ValueId::None) {
      numbers->samplerSet = numbersOf(sampler).set;
      numbers->samplerBinding = numbersOf(sampler).binding;
    }
    numbers_[combined] = numbers;
    found = &combinations_[combinations_.push({texture, sampler, type, name, combined})];
  }
  path_[0] = found->combined;
  return pointerAlongPath(type);
}

}  // namespace burnish::glsl::write
