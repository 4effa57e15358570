// Uniform variables, and the bindings of all resources.

#include <algorithm>

#include "glsl/builtins/type_names.h"
#include "glsl/interface/interface.h"

namespace burnish::glsl {
namespace {

using ir::TypeId;
using ir::TypeKind;

// Combined samplers and acceleration structures have no base to add.
constexpr uint32_t kWithoutBase = kResourceKinds;

}  // namespace

void Interface::declareOpaque(InterfaceVariable& variable) {
  const ir::Types& types = module_.types;
  const TypeId element = innermostElement(types, variable.type);
  if (!types.holdsOpaque(element)) {
    context_.diagnostics.error(variable.where, "'{}' is not opaque, so Vulkan needs it inside a {} block",
                               text(variable), spell(variable.qualifiers.storage));
    return;
  }
  const ir::Type& opaque = types[element];
  if (opaque.kind == TypeKind::Struct) {
    context_.diagnostics.error(variable.where, "Vulkan does not allow a uniform struct that holds opaque types");
    return;
  }
  if (opaque.kind == TypeKind::Handle && opaque.declaration != ir::Op::TypeAccelerationStructureKHR) {
    context_.diagnostics.error(variable.where, "a '{}' cannot be 'uniform'", typeText(module_, element));
    return;
  }

  // A uniform's location means nothing to Vulkan, but shaders that are shared with OpenGL have them.
  AllowedQualifiers allowed{0, layoutMask(LayoutId::Binding, LayoutId::Set, LayoutId::Location)};
  const bool isImage = isStorageImage(types, element);
  const bool isAttachment = opaque.kind == TypeKind::Image && opaque.image.dim == spv::Dim::SubpassData;
  if (isImage) allowed = {Qualifier::Memory, allowed.layout | layoutMask(LayoutId::Format)};
  if (isAttachment) allowed.layout |= layoutMask(LayoutId::InputAttachmentIndex);
  if (!fits(variable.qualifiers, allowed)) {
    reportQualifier(context_, variable.qualifiers, allowed,
                    format(module_.arena, "a uniform of type '{}'", typeText(module_, element)), variable.where);
  }
  if (isAttachment && !layoutOf(variable.qualifiers).has(LayoutId::InputAttachmentIndex)) {
    context_.diagnostics.error(variable.where, "'{}' needs 'layout(input_attachment_index = N)'", text(variable));
  }
  if (isImage) {
    checkImage(variable);
    variable.type = withImageFormat(context_, layoutOf(variable.qualifiers), variable.type, variable.where);
  }
  declareBinding(variable);
}

void Interface::checkImage(const InterfaceVariable& variable) {
  const Language& language = context_.language;
  const Layout& layout = layoutOf(variable.qualifiers);
  if (!layout.has(LayoutId::Format)) {
    if (language.isEs() || variable.isReadable()) {
      language.require(with(Extension::EXT_shader_image_load_formatted), variable.where,
                       language.isEs() ? "an image without a format" : "a readable image without a format");
    }
    return;
  }
  const auto texels = static_cast<spv::ImageFormat>(layout[LayoutId::Format]);
  const bool isOneWord =
      texels == spv::ImageFormat::R32f || texels == spv::ImageFormat::R32i || texels == spv::ImageFormat::R32ui;
  if (language.isEs() && !isOneWord && !variable.qualifiers.has(Qualifier::ReadOnly | Qualifier::WriteOnly)) {
    context_.diagnostics.error(variable.where, "an image of format '{}' must be 'readonly' or 'writeonly' in GLSL ES",
                               spell(layout, LayoutId::Format));
  }
}

// A ResourceKind, or kWithoutBase.
uint32_t Interface::bindingKind(const InterfaceVariable& variable) const {
  if (variable.block != nullptr) {
    const bool isUniform = variable.qualifiers.storage == Storage::Uniform;
    return indexOf(isUniform ? ResourceKind::UniformBuffer : ResourceKind::StorageBuffer);
  }
  const ir::Types& types = module_.types;
  const TypeId element = innermostElement(types, variable.type);
  if (types.kindOf(element) == TypeKind::Sampler) return indexOf(ResourceKind::Sampler);
  if (types.kindOf(element) != TypeKind::Image) return kWithoutBase;
  return indexOf(isStorageImage(types, element) ? ResourceKind::Image : ResourceKind::Texture);
}

void Interface::declareBinding(InterfaceVariable& variable) {
  const ir::Types& types = module_.types;
  noteUnsized(variable, Sizing::Implicit);
  const TypeId element = innermostElement(types, variable.type);
  if (variable.type != element && types[variable.type].element != element) {
    context_.diagnostics.error(variable.where, "Vulkan does not allow an array of arrays of resources");
  }
  const Layout& layout = layoutOf(variable.qualifiers);
  if (layout.has(LayoutId::Binding)) {
    const uint32_t kind = bindingKind(variable);
    const uint64_t binding =
        uint64_t{layout[LayoutId::Binding]} + (kind == kWithoutBase ? 0 : options_.bindingBases[kind]);
    if (binding >= InterfaceVariable::kNone) context_.diagnostics.error(variable.where, "the binding is too large");
    variable.slot = static_cast<uint32_t>(binding);
  } else if (options_.autoBindings) {
    lacksBindings_ = true;
  } else {
    context_.diagnostics.error(variable.where, "'{}' needs 'layout(binding = N)'", text(variable));
  }
  variables_.push(&variable);
}

bool Interface::takesBinding(const InterfaceVariable& variable) const {
  if (variable.block == nullptr && !module_.types.holdsOpaque(variable.type)) return false;
  return isResource(variable.qualifiers.storage) && &variable != pushConstants_ && &variable != shaderRecord_;
}

}  // namespace burnish::glsl
