#include "glsl/front/declare/declarations.h"

#include "glsl/front/declare/array_sizes.h"

namespace burnish::glsl {
namespace {

// All of a shader's shared blocks are views of the same memory.
void declareSharedBlock(Interface& interface, InterfaceVariable& variable) {
  if (!interface.language.require(with(Extension::EXT_shared_memory_block), variable.where, "a shared block")) return;
  if (interface.module.target.spirv < SpirvVersion::V1_4) {
    interface.error(variable.where, "a shared block requires SPIR-V 1.4: use --target-env=vulkan1.2 or later");
  }
  if (variable.type != variable.block->type) {
    interface.error(variable.where, "a shared block cannot be an array");
  }
  ++interface.sharedBlocks;
  interface.variables.push(&variable);
}

}  // namespace

void declareShared(Interface& interface, InterfaceVariable& variable) {
  const Storage storage = variable.qualifiers.storage;
  if (storage == Storage::Shared) {
    if (interface.firstShared == nullptr) interface.firstShared = &variable;
    if ((interface.firstShared->block == nullptr) != (variable.block == nullptr)) {
      interface.error(variable.where, "a shader cannot have both shared blocks and other shared variables");
    }
    if (variable.block != nullptr) return declareSharedBlock(interface, variable);
  }
  if (variable.block == nullptr) interface.survey.mayLieInMemory(variable.type, false, variable.where);
  const bool isOfRays = storage != Storage::Shared && storage != Storage::TaskPayload;
  AllowedQualifiers allowed{Qualifier::Precise};
  if (isOfRays && storage != Storage::HitAttribute) allowed.layout = layoutMask(LayoutId::Location);
  if (interface.types.isPointer(innermostElement(interface.types, variable.type))) {
    allowed.bits |= Qualifier::Memory;
  }
  if (!fits(variable.qualifiers, allowed)) {
    reportQualifier(interface, variable.qualifiers, allowed,
                    format(interface.arena, "a variable that is '{}'", spell(storage)), variable.where);
  } else if (layoutOf(variable.qualifiers).has(LayoutId::Location)) {
    interface.rayLocations.declare(variable);
  }
  if (!isOfRays && variable.block != nullptr) {
    interface.error(variable.where, "a block cannot be '{}'", spell(storage));
  }
  noteUnsized(interface, variable, storage == Storage::Shared ? Sizing::Implicit : Sizing::Fixed);
  const auto declareSingle = [&](Single kind) {
    interface.singles.declare(kind, variable, format(interface.arena, "{} variable", spell(storage)));
  };
  if (storage == Storage::TaskPayload) declareSingle(Single::TaskPayload);
  if (storage == Storage::RayPayloadIn || storage == Storage::CallableDataIn) declareSingle(Single::Incoming);
  if (storage == Storage::HitAttribute) declareSingle(Single::HitAttribute);
  interface.variables.push(&variable);
}

}  // namespace burnish::glsl
