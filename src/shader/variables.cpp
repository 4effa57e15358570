#include "shader/variables.h"

#include <algorithm>

#include "ir/opengl.h"
#include "ir/queries.h"

namespace burnish::shader {
namespace {

using Kind = VariableKind;

// Whether the variable, or a member of its block, has the decoration.
bool carries(const Module& module, ValueId variable, Decoration kind) {
  if (hasDecoration(module.symbolOf(variable).decorations, kind)) return true;
  const TypeId type = innermostElement(module.types, pointeeOf(module, variable));
  const auto hasIt = [kind](const ir::Member& member) { return hasDecoration(member.decorations, kind); };
  return isStruct(module.types, type) && std::ranges::any_of(module.types.structOf(type).members, hasIt);
}

Kind kindOfUniform(const ir::Types& types, TypeId type) {
  type = innermostElement(types, type);
  if (!isInTable(type)) return Kind::Uniform;
  const ir::Type& info = types[type];
  if (info.kind == TypeKind::Sampler) return Kind::Sampler;
  if (info.declaration == Op::TypeAccelerationStructureKHR) return Kind::AccelerationStructure;
  if (info.kind != TypeKind::Image && info.kind != TypeKind::SampledImage) return Kind::Uniform;
  if (info.image.dim == spv::Dim::SubpassData) return Kind::InputAttachment;
  if (info.image.dim == spv::Dim::Buffer) {
    return info.image.storage ? Kind::StorageTexelBuffer : Kind::UniformTexelBuffer;
  }
  if (info.kind == TypeKind::SampledImage) return Kind::CombinedImageSampler;
  return info.image.storage ? Kind::StorageImage : Kind::SampledImage;
}

}  // namespace

Kind kindOfGlobal(const Module& module, ValueId global) {
  if (isBuiltIn(module, global) || hasDecoration(module.symbolOf(global).decorations, ir::gl::kSubroutine)) {
    return Kind::Member;
  }
  switch (storageOf(module, global)) {
    case StorageClass::Input: return Kind::Input;
    case StorageClass::Output: return Kind::Output;
    case StorageClass::TileAttachmentQCOM:
    case StorageClass::UniformConstant: return kindOfUniform(module.types, pointeeOf(module, global));
    case StorageClass::AtomicCounter: return Kind::Uniform;
    case StorageClass::Uniform:
    case StorageClass::StorageBuffer: return isBufferBlock(module, global) ? Kind::StorageBuffer : Kind::UniformBuffer;
    case StorageClass::PushConstant: return Kind::PushConstants;
    case StorageClass::ShaderRecordBufferKHR: return Kind::ShaderRecord;
    default: return Kind::Member;
  }
}

bool isBuiltIn(const Module& module, ValueId variable) {
  return carries(module, variable, Decoration::BuiltIn);
}

bool hasAnElementAVertex(const Module& module, ValueId variable) {
  const Stage stage = module.entry.stage;
  const bool isInput = storageOf(module, variable) == StorageClass::Input;
  if (!hasAnElementAVertex(stage, isInput, false, true)) return false;
  return hasAnElementAVertex(stage, isInput, carries(module, variable, Decoration::Patch),
                             carries(module, variable, Decoration::PerVertexKHR));
}

}  // namespace burnish::shader
