#include "glsl/front/declare/globals.h"

#include "glsl/front/declare/blocks.h"
#include "glsl/front/declare/decorations.h"
#include "glsl/front/declare/spirv_qualifiers.h"
#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

StorageClass storageClassOfGlobal(const Interface& interface, const InterfaceVariable& variable) {
  const Storage storage = variable.qualifiers.storage;
  const Layout& layout = layoutOf(variable.qualifiers);
  if (storage == Storage::Spirv) return StorageClass{findSpirvQualifier(variable.qualifiers, Op::TypePointer)->number};
  if (storage == Storage::Uniform && variable.block == nullptr) {
    if (layout.has(LayoutId::TileAttachment)) return StorageClass::TileAttachmentQCOM;
    const bool isOfCounter = isCounter(interface.types, variable.type) && interface.dialect.becomesSpirv;
    return isOfCounter ? StorageClass::AtomicCounter : StorageClass::UniformConstant;
  }
  if (storage == Storage::Uniform && layout.has(LayoutId::PushConstant)) return StorageClass::PushConstant;
  if (storage == Storage::Buffer && layout.has(LayoutId::ShaderRecord)) return StorageClass::ShaderRecordBufferKHR;
  return storage == Storage::Buffer && variable.block->isBufferBlock ? StorageClass::Uniform : storageClassOf(storage);
}

// The global's type, which for a few variables is not the one that expressions see.
TypeId heldType(const Interface& interface, const InterfaceVariable& variable, StorageClass storageClass) {
  const TypeId type = variable.type;
  if (variable.isTransposed) return ir::numericType(ir::scalarOf(type), ir::columnsOf(type), ir::rowsOf(type));
  if (variable.isNarrowedMask() && interface.dialect.becomesSpirv) return ir::numericType(Scalar::U32, 4);
  return storageClass == StorageClass::AtomicCounter ? shader::withElement(interface.module, type, TypeId::Uint) : type;
}

bool isPerSample(const InterfaceVariable& input) {
  return input.builtIn == BuiltIn::SampleId || input.builtIn == BuiltIn::SamplePosition ||
         input.qualifiers.has(Qualifier::Sample);
}

bool isOpenGlRoot(const Interface& interface, const InterfaceVariable& variable) {
  if (isOrHoldsBuiltIn(variable)) return variable.isRedeclared || variable.isRestated;
  if (!interface.optimizing || variable.block != nullptr || isVarying(variable.qualifiers.storage)) return true;
  if (variable.qualifiers.storage != Storage::Uniform) return false;
  return variable.qualifiers.layout != nullptr || variable.initializer != ValueId::None ||
         interface.options.preserveBindings;
}

bool isRoot(const Interface& interface, const InterfaceVariable& variable) {
  if (interface.dialect.isLinkedByDriver) return isOpenGlRoot(interface, variable);
  const Storage storage = variable.qualifiers.storage;
  if (isInHeap(variable.qualifiers)) return false;
  // These act by being there.
  const bool isRelative = (layoutOf(variable.qualifiers).present & kOfLayer) != 0;
  if (isRelative || isNamedByLocation(interface, variable)) return true;
  if (interface.language.stage == Stage::Geometry && isPassedThrough(variable)) return true;
  if (isOrHoldsBuiltIn(variable)) return variable.isRedeclared && variable.block != nullptr && storage == Storage::Out;
  return !interface.optimizing || storage == Storage::Out ||
         (interface.options.preserveBindings && isResource(storage));
}

// What follows for the whole stage when a variable is used.
void noteUse(Interface& interface, const InterfaceVariable& variable) {
  if (interface.language.stage != Stage::Fragment || !isVarying(variable.qualifiers.storage)) return;
  if (variable.builtIn == BuiltIn::FragDepth) interface.stage.addMode(spv::ExecutionMode::DepthReplacing);
  if (variable.builtIn == BuiltIn::FragStencilRefEXT) {
    interface.stage.addMode(spv::ExecutionMode::StencilRefReplacingEXT);
  }
  // The shader runs once a sample even if the value turns out not to matter.
  if (isOrHolds(variable, isPerSample) && !isRoot(interface, variable)) interface.module.roots.push(variable.global);
}

void listDeclared(Interface& interface) {
  const auto add = [&](InterfaceVariable& variable) {
    const ValueId global = globalOf(interface, variable);
    interface.module[global].loc = variable.where.begin;
    interface.module.openGl->declared.push(
        {.global = global,
         .where = variable.where,
         .isUsed = isUsed(variable),
         .isWritten = isOrHolds(variable, &InterfaceVariable::isWritten),
         .laidOut = variable.block != nullptr ? variable.block->laidOut : TypeId::None});
    if (isOpenGlRoot(interface, variable)) interface.module.roots.push(global);
  };
  for (InterfaceVariable* variable : interface.variables) {
    if (variable->block == nullptr || !variable->block->isSplit) {
      add(*variable);
      continue;
    }
    for (InterfaceVariable& member : variable->block->members) {
      if (member.isMentioned || member.isRestated) add(member);
    }
  }
  interface.module.openGl->isAllInvariant = interface.outputsAreInvariant;
}

}  // namespace

StorageClass storageClassOf(Storage storage) {
  switch (storage) {
    case Storage::In: return StorageClass::Input;
    case Storage::Out: return StorageClass::Output;
    case Storage::Uniform: return StorageClass::Uniform;
    case Storage::Buffer: return StorageClass::StorageBuffer;
    case Storage::Shared: return StorageClass::Workgroup;
    case Storage::TaskPayload: return StorageClass::TaskPayloadWorkgroupEXT;
    case Storage::RayPayload: return StorageClass::RayPayloadKHR;
    case Storage::RayPayloadIn: return StorageClass::IncomingRayPayloadKHR;
    case Storage::HitAttribute: return StorageClass::HitAttributeKHR;
    case Storage::CallableData: return StorageClass::CallableDataKHR;
    case Storage::CallableDataIn: return StorageClass::IncomingCallableDataKHR;
    case Storage::HitObjectAttribute: return StorageClass::HitObjectAttributeEXT;
    case Storage::OlderHitObjectAttribute: return StorageClass::HitObjectAttributeNV;
    case Storage::TileImage: return StorageClass::TileImageEXT;
    default: return StorageClass::Private;
  }
}

void defineGlobals(Interface& interface) {
  for (InterfaceBlock* block : interface.blocks.defined) {
    if (!isLaidOut(block->qualifiers) && !block->isSplit) decorateMembers(interface, *block);
  }
  if (interface.dialect.isLinkedByDriver) return listDeclared(interface);
  for (InterfaceVariable* variable : interface.variables) {
    if (isRoot(interface, *variable)) interface.module.roots.push(globalOf(interface, *variable));
  }
}

ValueId globalOf(Interface& interface, InterfaceVariable& variable) {
  Module& module = interface.module;
  if (isPartOfGlobal(variable)) return globalOf(interface, *variable.parent->instance);
  if (variable.global != ValueId::None) return variable.global;
  if (variable.sameAs != nullptr) return globalOf(interface, *variable.sameAs);
  const Storage storage = variable.qualifiers.storage;
  if (variable.isBuiltIn() && variable.builtIn != ir::gl::kOtherBuiltIn) {
    // Some have two names.
    for (const InterfaceVariable* other : interface.builtIns) {
      if (other->builtIn == variable.builtIn && other->qualifiers.storage == storage &&
          other->global != ValueId::None) {
        return variable.global = other->global;
      }
    }
  }
  DecorationList decorations;
  decorateGlobal(interface, decorations, variable);
  const Flags flags = flagsOf(interface, variable);
  module.hasExactValues |= (flags & (Flags::Precise | Flags::Invariant)) != Flags::None;
  const StorageClass storageClass = storageClassOfGlobal(interface, variable);
  const TypeId held = heldType(interface, variable, storageClass);
  const std::string_view name = variable.name == NameId::None ? std::string_view() : interface.text(variable.name);
  variable.global = module.addGlobal(module.types.pointer(storageClass, held), {name, decorations.copyTo(module.arena)},
                                     flags, variable.initializer);
  annotate(interface, variable.global, variable.qualifiers);
  module[variable.global].loc = variable.where.begin;
  noteUse(interface, variable);
  return variable.global;
}

ValueId InterfaceLookup::variableAt(StorageClass storage, uint32_t location) {
  const Storage kind = storage == StorageClass::RayPayloadKHR          ? Storage::RayPayload
                       : storage == StorageClass::CallableDataKHR      ? Storage::CallableData
                       : storage == StorageClass::HitObjectAttributeNV ? Storage::OlderHitObjectAttribute
                                                                       : Storage::HitObjectAttribute;
  InterfaceVariable* variable = interface_.rayLocations.find(kind, location);
  return variable != nullptr ? globalOf(interface_, *variable) : ValueId::None;
}

ValueId InterfaceLookup::taskPayload() {
  InterfaceVariable* payload = interface_.singles.find(Single::TaskPayload);
  return payload != nullptr ? globalOf(interface_, *payload) : ValueId::None;
}

uint32_t InterfaceLookup::referenceStride(TypeId reference) {
  const InterfaceBlock& block = *interface_.blocks.find(reference);
  if (block.size == 0 || block.members.back().sizing != Sizing::Fixed) return 0;
  return static_cast<uint32_t>(shader::roundUp(block.size, block.alignment));
}

}  // namespace burnish::glsl
