#include "glsl/front/declare/declarations.h"

#include <algorithm>

#include "glsl/front/declare/array_sizes.h"
#include "glsl/front/operations/parameterized_types.h"
#include "glsl/language/scalars.h"

namespace burnish::glsl {
namespace {

// An array that stands for a whole descriptor heap.
void declareHeapView(const Interface& interface, InterfaceVariable& variable) {
  Module& module = interface.module;
  const Layout& layout = layoutOf(variable.qualifiers);
  const char* fault = nullptr;
  if (layout.has(LayoutId::Binding) || layout.has(LayoutId::Set)) {
    fault = "cannot have a set or a binding";
  } else if (!isArray(module.types, variable.type)) {
    fault = "must be an array";
  } else if (module.types.kindOf(module.types[variable.type].element) == TypeKind::SampledImage) {
    fault = "cannot hold combined samplers";
  } else if (module.target.spirv < SpirvVersion::V1_3) {
    fault = "requires SPIR-V 1.3: use --target-env=vulkan1.1 or later";
  } else if (variable.block == nullptr && variable.qualifiers.has(Qualifier::AnyCoherent | Qualifier::Volatile) &&
             module.memoryModel != spv::MemoryModel::Vulkan) {
    fault = "can be coherent or volatile only after '#pragma use_vulkan_memory_model'";
  }
  if (fault != nullptr) report(interface, variable, "'{}' is a descriptor heap, which {}", fault);
  if (variable.sizing == Sizing::Implicit) variable.sizing = Sizing::Runtime;
}

}  // namespace

void declareOpaque(Interface& interface, InterfaceVariable& variable) {
  const ir::Types& types = interface.types;
  const TypeId element = innermostElement(types, variable.type);
  if (!types.holdsOpaque(element) && !isDeclaredBy(types, element, Op::Intrinsic)) {
    return report(interface, variable, "'{}' is not opaque, so Vulkan needs it inside a {} block",
                  spell(variable.qualifiers.storage));
  }
  const ir::Type& opaque = types[element];
  if (opaque.kind == TypeKind::Struct) {
    return interface.error(variable.where, "Vulkan does not allow a uniform struct that holds opaque types");
  }
  if (opaque.image.dim == spv::Dim::Rect) {
    return interface.error(variable.where, "Vulkan has no rectangle textures; use a 2D one, with texelFetch");
  }
  const bool isTile = opaque.image.dim == spv::Dim::TileImageDataEXT;
  if (isTile || opaque.declaration == Op::TypeBufferEXT ||
      (opaque.kind == TypeKind::Handle && opaque.declaration != Op::TypeAccelerationStructureKHR)) {
    return interface.error(variable.where, "a '{}' cannot be 'uniform'", interface.text(element));
  }

  // A uniform's location means nothing to Vulkan, but shaders that are shared with OpenGL have them.
  AllowedQualifiers allowed{Qualifier::NonPrivate | Qualifier::Nontemporal,
                            layoutMask(LayoutId::Binding, LayoutId::Set, LayoutId::Location, LayoutId::DescriptorHeap,
                                       LayoutId::DescriptorStride)};
  if (opaque.declaration == Op::TypeTensorARM) allowed.bits = Qualifier::Memory;
  const bool isPlane =
      (opaque.kind == TypeKind::Image || opaque.kind == TypeKind::SampledImage) && opaque.image.dim == spv::Dim::Dim2D;
  if (isPlane) allowed.layout |= layoutMask(LayoutId::TileAttachment);
  const bool isImage = isStorageImage(types, element);
  const bool isAttachment = opaque.kind == TypeKind::Image && opaque.image.dim == spv::Dim::SubpassData;
  if (isImage) allowed = {Qualifier::Memory, allowed.layout | layoutMask(LayoutId::Format)};
  if (isAttachment) allowed.layout |= layoutMask(LayoutId::InputAttachmentIndex);
  allowOnUniform(interface, variable, allowed);
  if (isAttachment && interface.language.has(Extension::EXT_shader_tile_image)) {
    interface.error(variable.where, "a shader with GL_EXT_shader_tile_image cannot have subpass inputs");
  }
  const bool mayLackIndex =
      interface.language.has(Extension::EXT_optional_input_attachment_index) && variable.type == element;
  if (isAttachment && !layoutOf(variable.qualifiers).has(LayoutId::InputAttachmentIndex) && !mayLackIndex) {
    report(interface, variable, "'{}' needs 'layout(input_attachment_index = N)'");
  }
  if (isImage) declareImage(interface, variable);
  declareBinding(interface, variable);
}

void allowOnUniform(const Interface& interface, const InterfaceVariable& variable, AllowedQualifiers allowed) {
  if (fits(variable.qualifiers, allowed)) return;
  const std::string_view type = interface.text(innermostElement(interface.types, variable.type));
  reportQualifier(interface, variable.qualifiers, allowed, format(interface.arena, "a uniform of type '{}'", type),
                  variable.where);
}

void declareImage(const Interface& interface, InterfaceVariable& variable) {
  const Language& language = interface.language;
  const Layout& layout = layoutOf(variable.qualifiers);
  if (!layout.has(LayoutId::Format)) {
    if (!language.isEs() && !variable.isReadable()) return;
    language.require(with(Extension::EXT_shader_image_load_formatted), variable.where,
                     language.isEs() ? "an image without a format" : "a readable image without a format");
    return;
  }
  const auto texels = static_cast<spv::ImageFormat>(layout[LayoutId::Format]);
  const bool isOneWord =
      texels == spv::ImageFormat::R32f || texels == spv::ImageFormat::R32i || texels == spv::ImageFormat::R32ui;
  if (language.isEs() && !isOneWord && !variable.qualifiers.has(Qualifier::ReadOnly | Qualifier::WriteOnly)) {
    interface.error(variable.where, "an image of format '{}' must be 'readonly' or 'writeonly' in GLSL ES",
                    spell(layout, LayoutId::Format));
  }
  variable.type = withImageFormat(interface, layout, variable.type, variable.where);
}

void declareTileImage(Interface& interface, InterfaceVariable& variable) {
  const TypeId element = innermostElement(interface.types, variable.type);
  const Layout& layout = layoutOf(variable.qualifiers);
  if (!isKind(interface.types, element, TypeKind::Image) ||
      interface.types[element].image.dim != spv::Dim::TileImageDataEXT) {
    interface.error(variable.where, "'tileImageEXT' can qualify only an 'attachmentEXT'");
  } else if (!layout.has(LayoutId::Location)) {
    report(interface, variable, "'{}' needs 'layout(location = N)'");
  }
  allowOnly(interface, variable.qualifiers, {0, layoutMask(LayoutId::Location)}, "a tile image", variable.where);
  noteUnsized(interface, variable, Sizing::Fixed);
  variable.slot = layout.valueOr(LayoutId::Location, 0);
  interface.variables.push(&variable);
}

// A tile image is the attachment that the output of its location is written to.
void checkTileImages(Interface& interface) {
  Module& module = interface.module;
  const auto endOf = [&](const InterfaceVariable& variable) {
    const uint32_t elements = isArray(module.types, variable.type) ? module.types.partCount(variable.type) : 1;
    return uint64_t{variable.slot} + std::max(elements, 1U);
  };
  for (const InterfaceVariable* tile : interface.variables) {
    if (tile->qualifiers.storage != Storage::TileImage) continue;
    for (const InterfaceVariable* other : interface.variables) {
      if (other == tile || other->slot >= endOf(*tile) || tile->slot >= endOf(*other)) continue;
      const Scalar texel = ir::scalarOf(innermostElement(module.types, other->type));
      const TypeId image = innermostElement(module.types, tile->type);
      if (other->qualifiers.storage == Storage::TileImage && other->slot <= tile->slot) {
        report(interface, *tile, "'{}' overlaps '{}' at location {}", interface.text(*other), tile->slot);
      } else if (other->qualifiers.storage == Storage::Out && isInTable(image) &&
                 widened(texel) != module.types[image].image.sampled) {
        report(interface, *tile, "'{}' does not have the kind of texel of the output '{}'", interface.text(*other));
      }
    }
  }
}

uint32_t bindingKind(const Interface& interface, const InterfaceVariable& variable) {
  if (variable.block != nullptr) {
    const bool isUniform = variable.qualifiers.storage == Storage::Uniform;
    return indexOf(isUniform ? ResourceKind::UniformBuffer : ResourceKind::StorageBuffer);
  }
  const ir::Types& types = interface.types;
  const TypeId element = innermostElement(types, variable.type);
  if (types.kindOf(element) == TypeKind::Sampler) return indexOf(ResourceKind::Sampler);
  if (types.kindOf(element) == TypeKind::SampledImage) return indexOf(ResourceKind::CombinedSampler);
  if (isInTable(element) && types[element].declaration == Op::TypeAccelerationStructureKHR) {
    return indexOf(ResourceKind::AccelerationStructure);
  }
  if (types.kindOf(element) != TypeKind::Image) return kResourceKinds;
  return indexOf(isStorageImage(types, element) ? ResourceKind::Image : ResourceKind::Texture);
}

uint64_t writtenBinding(const Interface& interface, const InterfaceVariable& variable) {
  const Layout& layout = layoutOf(variable.qualifiers);
  const uint64_t base =
      interface.options.bindingBase(bindingKind(interface, variable), layout.valueOr(LayoutId::Set, 0));
  return base + layout[LayoutId::Binding];
}

void declareBinding(Interface& interface, InterfaceVariable& variable) {
  const ir::Types& types = interface.types;
  noteUnsized(interface, variable, Sizing::Implicit);
  const TypeId element = innermostElement(types, variable.type);
  if (variable.type != element && types[variable.type].element != element) {
    if (isInHeap(variable.qualifiers))
      interface.error(variable.where, "a descriptor heap cannot be an array of arrays");
    interface.hasNestedResources = true;
  }
  const Layout& layout = layoutOf(variable.qualifiers);
  const bool isUnbound =
      !layout.has(LayoutId::Binding) && !layout.has(LayoutId::Set) && !interface.options.autoBindings;
  if (isUnbound && isUnsized(types, variable.type) && !layout.has(LayoutId::DescriptorStride) &&
      interface.language.has(Extension::EXT_descriptor_heap)) {
    setLayout(interface.arena, variable.qualifiers, LayoutId::DescriptorHeap, 1);
  }
  if (isInHeap(variable.qualifiers)) return declareHeapView(interface, variable);
  if (layout.has(LayoutId::DescriptorStride)) {
    interface.error(variable.where, "'descriptor_stride' needs 'descriptor_heap'");
  }
  if (layout.has(LayoutId::Binding)) {
    const uint64_t binding = writtenBinding(interface, variable);
    if (binding >= InterfaceVariable::kNone) interface.error(variable.where, "the binding is too large");
    variable.slot = static_cast<uint32_t>(binding);
  } else if (interface.options.autoBindings) {
    interface.lacksBindings = true;
  } else {
    report(interface, variable, "'{}' needs 'layout(binding = N)'");
  }
  interface.variables.push(&variable);
}

}  // namespace burnish::glsl
