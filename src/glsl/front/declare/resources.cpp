// Uniform variables, and the bindings of all resources.

#include <algorithm>

#include "glsl/front/declare/interface.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/scalars.h"
#include "glsl/language/type_names.h"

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
  if (!types.holdsOpaque(element) && !isDeclaredBy(types, element, ir::Op::Intrinsic)) {
    context_.diagnostics.error(variable.where, "'{}' is not opaque, so Vulkan needs it inside a {} block",
                               text(variable), spell(variable.qualifiers.storage));
    return;
  }
  const ir::Type& opaque = types[element];
  if (opaque.kind == TypeKind::Struct) {
    context_.diagnostics.error(variable.where, "Vulkan does not allow a uniform struct that holds opaque types");
    return;
  }
  if (opaque.image.dim == spv::Dim::Rect) {
    context_.diagnostics.error(variable.where, "Vulkan has no rectangle textures; use a 2D one, with texelFetch");
    return;
  }
  const bool isTile = opaque.image.dim == spv::Dim::TileImageDataEXT;
  if (isTile || opaque.declaration == ir::Op::TypeBufferEXT ||
      (opaque.kind == TypeKind::Handle && opaque.declaration != ir::Op::TypeAccelerationStructureKHR)) {
    context_.diagnostics.error(variable.where, "a '{}' cannot be 'uniform'", typeText(module_, element));
    return;
  }

  // A uniform's location means nothing to Vulkan, but shaders that are shared with OpenGL have them.
  AllowedQualifiers allowed{Qualifier::NonPrivate | Qualifier::Nontemporal,
                            layoutMask(LayoutId::Binding, LayoutId::Set, LayoutId::Location, LayoutId::DescriptorHeap,
                                       LayoutId::DescriptorStride)};
  if (opaque.declaration == ir::Op::TypeTensorARM) allowed.bits = Qualifier::Memory;
  const bool isImage = isStorageImage(types, element);
  const bool isAttachment = opaque.kind == TypeKind::Image && opaque.image.dim == spv::Dim::SubpassData;
  if (isImage) allowed = {Qualifier::Memory, allowed.layout | layoutMask(LayoutId::Format)};
  if (isAttachment) allowed.layout |= layoutMask(LayoutId::InputAttachmentIndex);
  if (!fits(variable.qualifiers, allowed)) {
    reportQualifier(context_, variable.qualifiers, allowed,
                    format(module_.arena, "a uniform of type '{}'", typeText(module_, element)), variable.where);
  }
  if (isAttachment && context_.language.has(Extension::EXT_shader_tile_image)) {
    context_.diagnostics.error(variable.where, "a shader with GL_EXT_shader_tile_image cannot have subpass inputs");
  }
  const bool mayLackIndex =
      context_.language.has(Extension::EXT_optional_input_attachment_index) && variable.type == element;
  if (isAttachment && !layoutOf(variable.qualifiers).has(LayoutId::InputAttachmentIndex) && !mayLackIndex) {
    context_.diagnostics.error(variable.where, "'{}' needs 'layout(input_attachment_index = N)'", text(variable));
  }
  if (isImage) {
    checkImage(variable);
    variable.type = withImageFormat(context_, layoutOf(variable.qualifiers), variable.type, variable.where);
  }
  declareBinding(variable);
}

void Interface::declareTileImage(InterfaceVariable& variable) {
  const TypeId element = innermostElement(module_.types, variable.type);
  const Layout& layout = layoutOf(variable.qualifiers);
  if (!isKind(module_.types, element, TypeKind::Image) ||
      module_.types[element].image.dim != spv::Dim::TileImageDataEXT) {
    context_.diagnostics.error(variable.where, "'tileImageEXT' can qualify only an 'attachmentEXT'");
  } else if (!layout.has(LayoutId::Location)) {
    context_.diagnostics.error(variable.where, "'{}' needs 'layout(location = N)'", text(variable));
  }
  allowOnly(context_, variable.qualifiers, {0, layoutMask(LayoutId::Location)}, "a tile image", variable.where);
  noteUnsized(variable, Sizing::Fixed);
  variable.slot = layout.valueOr(LayoutId::Location, 0);
  variables_.push(&variable);
}

// A tile image is the attachment that the output of its location is written to.
void Interface::checkTileImages() {
  const auto endOf = [&](const InterfaceVariable& variable) {
    const uint32_t elements = isArray(module_.types, variable.type) ? module_.types.partCount(variable.type) : 1;
    return uint64_t{variable.slot} + std::max(elements, 1U);
  };
  for (const InterfaceVariable* tile : variables_) {
    if (tile->qualifiers.storage != Storage::TileImage) continue;
    for (const InterfaceVariable* other : variables_) {
      if (other == tile || other->slot >= endOf(*tile) || tile->slot >= endOf(*other)) continue;
      const ir::Scalar texel = ir::scalarOf(innermostElement(module_.types, other->type));
      const TypeId image = innermostElement(module_.types, tile->type);
      if (other->qualifiers.storage == Storage::TileImage && other->slot <= tile->slot) {
        context_.diagnostics.error(tile->where, "'{}' overlaps '{}' at location {}", text(*tile), text(*other),
                                   tile->slot);
      } else if (other->qualifiers.storage == Storage::Out && isInTable(image) &&
                 widened(texel) != module_.types[image].image.sampled) {
        context_.diagnostics.error(tile->where, "'{}' does not have the kind of texel of the output '{}'", text(*tile),
                                   text(*other));
      }
    }
  }
}

// An array that stands for a whole descriptor heap.
void Interface::declareHeapView(InterfaceVariable& variable) {
  const Layout& layout = layoutOf(variable.qualifiers);
  const char* fault = nullptr;
  if (layout.has(LayoutId::Binding) || layout.has(LayoutId::Set)) {
    fault = "cannot have a set or a binding";
  } else if (!isArray(module_.types, variable.type)) {
    fault = "must be an array";
  } else if (module_.types.kindOf(module_.types[variable.type].element) == TypeKind::SampledImage) {
    fault = "cannot hold combined samplers";
  } else if (module_.target.spirv < SpirvVersion::V1_3) {
    fault = "requires SPIR-V 1.3: use --target-env=vulkan1.1 or later";
  } else if (variable.block == nullptr && variable.qualifiers.has(Qualifier::AnyCoherent | Qualifier::Volatile) &&
             module_.memoryModel != spv::MemoryModel::Vulkan) {
    fault = "can be coherent or volatile only after '#pragma use_vulkan_memory_model'";
  }
  if (fault != nullptr) {
    context_.diagnostics.error(variable.where, "'{}' is a descriptor heap, which {}", text(variable), fault);
  }
  if (variable.sizing == Sizing::Implicit) variable.sizing = Sizing::Runtime;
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

// What `layout(binding)` says, plus the base that the options give this kind of resource.
uint64_t Interface::writtenBinding(const InterfaceVariable& variable) const {
  const uint32_t kind = bindingKind(variable);
  const uint64_t base = kind == kWithoutBase ? 0 : options_.bindingBases[kind];
  return base + layoutOf(variable.qualifiers)[LayoutId::Binding];
}

void Interface::declareBinding(InterfaceVariable& variable) {
  const ir::Types& types = module_.types;
  noteUnsized(variable, Sizing::Implicit);
  const TypeId element = innermostElement(types, variable.type);
  if (variable.type != element && types[variable.type].element != element) {
    context_.diagnostics.error(variable.where, "Vulkan does not allow an array of arrays of resources");
  }
  const Layout& layout = layoutOf(variable.qualifiers);
  const bool isUnbound = !layout.has(LayoutId::Binding) && !layout.has(LayoutId::Set) && !options_.autoBindings;
  if (isUnbound && isUnsized(types, variable.type) && !layout.has(LayoutId::DescriptorStride) &&
      context_.language.has(Extension::EXT_descriptor_heap)) {
    variable.qualifiers.layout = module_.arena.make<Layout>(layout);
    variable.qualifiers.layout->set(LayoutId::DescriptorHeap, 1);
  }
  if (isInHeap(variable.qualifiers)) return declareHeapView(variable);
  if (layout.has(LayoutId::DescriptorStride)) {
    context_.diagnostics.error(variable.where, "'descriptor_stride' needs 'descriptor_heap'");
  }
  if (layout.has(LayoutId::Binding)) {
    const uint64_t binding = writtenBinding(variable);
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
