// Shared memory, task payloads, and the variables that ray stages pass to each other.

#include "glsl/front/declare/interface.h"

namespace burnish::glsl {
namespace {

constexpr uint32_t kRayKinds = 3;

// Payloads, callable data and the attributes of hit objects each have locations of their own.
uint32_t rayIndexOf(Storage storage, uint32_t location) {
  const bool isPayload = storage == Storage::RayPayload || storage == Storage::RayPayloadIn;
  return location * kRayKinds + (isPayload ? 0 : storage == Storage::HitObjectAttribute ? 1 : 2);
}

}  // namespace

// All of a shader's shared blocks are views of the same memory.
void Interface::declareSharedBlock(InterfaceVariable& variable) {
  if (!context_.language.require(with(Extension::EXT_shared_memory_block), variable.where, "a shared block")) return;
  if (module_.target.spirv < SpirvVersion::V1_4) {
    context_.diagnostics.error(variable.where,
                               "a shared block requires SPIR-V 1.4: use --target-env=vulkan1.2 or later");
  }
  if (variable.type != variable.block->type) {
    context_.diagnostics.error(variable.where, "a shared block cannot be an array");
  }
  ++sharedBlocks_;
  variables_.push(&variable);
}

// What invocations share with each other, or with the shaders that they start.
void Interface::declareShared(InterfaceVariable& variable) {
  const Storage storage = variable.qualifiers.storage;
  if (storage == Storage::Shared) {
    if (firstShared_ == nullptr) firstShared_ = &variable;
    if ((firstShared_->block == nullptr) != (variable.block == nullptr)) {
      context_.diagnostics.error(variable.where, "a shader cannot have both shared blocks and other shared variables");
    }
    if (variable.block != nullptr) return declareSharedBlock(variable);
  }
  if (variable.block == nullptr) mayLieInMemory(variable.type, false, variable.where);
  const bool isOfRays = storage != Storage::Shared && storage != Storage::TaskPayload;
  AllowedQualifiers allowed{Qualifier::Precise};
  if (isOfRays && storage != Storage::HitAttribute) allowed.layout = layoutMask(LayoutId::Location);
  if (module_.types.isPointer(innermostElement(module_.types, variable.type))) allowed.bits |= Qualifier::Memory;
  if (!fits(variable.qualifiers, allowed)) {
    reportQualifier(context_, variable.qualifiers, allowed,
                    format(module_.arena, "a variable that is '{}'", spell(storage)), variable.where);
  } else if (layoutOf(variable.qualifiers).has(LayoutId::Location)) {
    declareRayLocation(variable);
  }
  if (!isOfRays && variable.block != nullptr) {
    context_.diagnostics.error(variable.where, "a block cannot be '{}'", spell(storage));
  }
  noteUnsized(variable, storage == Storage::Shared ? Sizing::Implicit : Sizing::Fixed);
  if (storage == Storage::TaskPayload) declareOnlyOne(taskPayload_, variable, "taskPayloadSharedEXT variable");
  if (storage == Storage::RayPayloadIn) declareOnlyOne(incoming_, variable, "rayPayloadInEXT variable");
  if (storage == Storage::CallableDataIn) declareOnlyOne(incoming_, variable, "callableDataInEXT variable");
  if (storage == Storage::HitAttribute) declareOnlyOne(hitAttribute_, variable, "hitAttributeEXT variable");
  variables_.push(&variable);
}

void Interface::declareRayLocation(InterfaceVariable& variable) {
  const uint32_t location = layoutOf(variable.qualifiers)[LayoutId::Location];
  const uint32_t index = rayIndexOf(variable.qualifiers.storage, location);
  if (index >= rayVariables_.size()) rayVariables_.resize(index + 1);
  if (const InterfaceVariable* earlier = rayVariables_[index]) {
    context_.diagnostics.error(variable.where, "'{}' overlaps '{}' at location {}", text(variable), text(*earlier),
                               location);
  }
  rayVariables_[index] = &variable;
}

InterfaceVariable* Interface::findByLocation(Storage storage, uint32_t location) const {
  if (location >= kLocationLimit || rayIndexOf(storage, location) >= rayVariables_.size()) return nullptr;
  return rayVariables_[rayIndexOf(storage, location)];
}

}  // namespace burnish::glsl
