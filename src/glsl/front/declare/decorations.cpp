#include "glsl/front/declare/decorations.h"

#include "ir/opengl.h"

namespace burnish::glsl {
namespace {

struct QualifierDecoration {
  uint32_t bits;
  Decoration decoration;
};

constexpr QualifierDecoration kOfMemory[] = {
    {Qualifier::AnyCoherent | Qualifier::Volatile, Decoration::Coherent},
    {Qualifier::Volatile, Decoration::Volatile},
    {Qualifier::Restrict, Decoration::Restrict},
    {Qualifier::ReadOnly, Decoration::NonWritable},
    {Qualifier::WriteOnly, Decoration::NonReadable},
};

constexpr QualifierDecoration kOfVaryings[] = {
    {Qualifier::Flat, Decoration::Flat},
    {Qualifier::NoPerspective, Decoration::NoPerspective},
    {Qualifier::Centroid, Decoration::Centroid},
    {Qualifier::Sample, Decoration::Sample},
    {Qualifier::Patch, Decoration::Patch},
    {Qualifier::PerPrimitive, Decoration::PerPrimitiveEXT},
    {Qualifier::PerVertex, Decoration::PerVertexKHR},
    {Qualifier::PerView, Decoration::PerViewNV},
    {Qualifier::Explicit, Decoration::ExplicitInterpAMD},
};

bool isInvariant(const Interface& interface, const InterfaceVariable& variable) {
  return variable.qualifiers.storage == Storage::Out &&
         (interface.outputsAreInvariant || variable.qualifiers.has(Qualifier::Invariant));
}

void addAll(DecorationList& decorations, std::span<const QualifierDecoration> rows, uint32_t bits) {
  if (bits == 0) return;
  for (const QualifierDecoration& row : rows) decorations.addIf((bits & row.bits) != 0, row.decoration);
}

void addLayout(DecorationList& decorations, const Layout& layout, LayoutId id, Decoration decoration) {
  if (layout.has(id)) decorations.add(decoration, layout[id]);
}

void addVendorLayouts(DecorationList& decorations, const Layout& layout) {
  if (layout.present == 0) return;
  decorations.addIf(layout.has(LayoutId::ViewportRelative), Decoration::ViewportRelativeNV);
  decorations.addIf(layout.has(LayoutId::Passthrough), Decoration::PassthroughNV);
  decorations.addIf(layout.has(LayoutId::OverrideCoverage), Decoration::OverrideCoverageNV);
  addLayout(decorations, layout, LayoutId::SecondaryViewOffset, Decoration::SecondaryViewportRelativeNV);
}

bool isCaptured(const InterfaceVariable& variable) {
  return variable.xfbOffset != InterfaceVariable::kNone;
}

void decorateResource(DecorationList& decorations, const InterfaceVariable& variable) {
  const Layout& layout = layoutOf(variable.qualifiers);
  addLayout(decorations, layout, LayoutId::Bank, Decoration::BankNV);
  addLayout(decorations, layout, LayoutId::MemberOffset, Decoration::MemberOffsetNV);
  if (variable.slot == InterfaceVariable::kNone) return;
  decorations.add(Decoration::DescriptorSet, layout.valueOr(LayoutId::Set, 0));
  decorations.add(Decoration::Binding, variable.slot);
  addLayout(decorations, layout, LayoutId::InputAttachmentIndex, Decoration::InputAttachmentIndex);
  decorateMemory(decorations, variable.qualifiers.bits);
}

}  // namespace

bool isNamedByLocation(const Interface& interface, const InterfaceVariable& variable) {
  const Storage storage = variable.qualifiers.storage;
  return storage >= Storage::RayPayload && storage <= Storage::CallableDataIn && hasLocation(variable) &&
         interface.language.has(Extension::NV_ray_tracing);
}

bool isRelaxed(const Interface& interface, const InterfaceVariable& variable) {
  if (!variable.qualifiers.isRelaxed()) return false;
  const TypeId element = innermostElement(interface.types, variable.type);
  return ir::bitsOf(ir::scalarOf(element)) == 32 || interface.types.holdsOpaque(element);
}

Flags flagsOf(const Interface& interface, const InterfaceVariable& variable) {
  Flags flags = isRelaxed(interface, variable) ? Flags::Relaxed : Flags::None;
  if (((variable.qualifiers.bits | variable.spelledBits) & Qualifier::Precise) != 0) flags |= Flags::Precise;
  if (isInvariant(interface, variable) || (variable.spelledBits & Qualifier::Invariant) != 0) flags |= Flags::Invariant;
  if (variable.block != nullptr && variable.isWritable) {
    for (const InterfaceVariable& member : variable.block->members) {
      flags |= flagsOf(interface, member) & ~Flags::Relaxed;
    }
  }
  return flags;
}

void decorateMemory(DecorationList& decorations, uint32_t bits) {
  addAll(decorations, kOfMemory, bits);
}

void decorateVarying(const Interface& interface, DecorationList& decorations, const InterfaceVariable& variable) {
  uint32_t bits = variable.qualifiers.bits;
  if (variable.block != nullptr) bits &= Qualifier::Patch | Qualifier::PerVertex;
  if (variable.parent != nullptr && variable.parent->instance->qualifiers.has(Qualifier::PerVertex)) {
    bits &= ~Qualifier::PerVertex;
  }
  if (variable.isBuiltIn()) {
    decorations.add(Decoration::BuiltIn, variable.builtIn);
    // The arrays of a mesh's indices only take their size from its primitives.
    if (variable.isPerVertex) bits &= ~Qualifier::PerPrimitive;
    const bool isVolatileByRule =
        variable.builtIn != BuiltIn::HelperInvocation || interface.module.target.spirv >= SpirvVersion::V1_6;
    decorations.addIf((bits & Qualifier::Volatile) != 0 && isVolatileByRule, Decoration::Volatile);
    decorations.addIf((bits & Qualifier::Volatile) != 0 && interface.language.inStage(kRayStages),
                      Decoration::Coherent);
  }
  addAll(decorations, kOfVaryings, bits);
  addVendorLayouts(decorations, layoutOf(variable.qualifiers));
  if (variable.slot != InterfaceVariable::kNone) decorations.add(Decoration::Location, variable.slot);
  addLayout(decorations, layoutOf(variable.qualifiers), LayoutId::Component, Decoration::Component);
  addLayout(decorations, layoutOf(variable.qualifiers), LayoutId::Index, Decoration::Index);
  decorations.addIf(variable.block == nullptr && isInvariant(interface, variable), Decoration::Invariant);
  if (isCaptured(variable)) decorations.add(Decoration::Offset, variable.xfbOffset);
  if (variable.parent != nullptr && !variable.parent->isSplit) return;
  if (variable.stream != 0) decorations.add(Decoration::Stream, variable.stream);
  if (interface.feedback.isUsed() && isOrHolds(variable, isCaptured)) {
    decorations.add(Decoration::XfbBuffer, variable.xfbBuffer);
    decorations.add(Decoration::XfbStride, interface.feedback.strideOf(variable.xfbBuffer));
  }
}

void decorateForOpenGl(const Interface& interface, DecorationList& decorations, const InterfaceVariable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const Layout& layout = layoutOf(qualifiers);
  if (isResource(qualifiers.storage) && variable.parent == nullptr) {
    if (variable.isBuiltIn()) decorations.add(Decoration::BuiltIn, variable.builtIn);
    if (variable.slot != InterfaceVariable::kNone) decorations.add(Decoration::Binding, variable.slot);
    addLayout(decorations, layout, LayoutId::Location, Decoration::Location);
    if (variable.counterOffset != InterfaceVariable::kNone) decorations.add(Decoration::Offset, variable.counterOffset);
    if (variable.block == nullptr) decorateMemory(decorations, qualifiers.bits);
  }
  if (interface.dialect.becomesSpirv) return;
  addLayout(decorations, layout, LayoutId::SubroutineType, ir::gl::kSubroutine);
  decorations.addIf(qualifiers.precision == Precision::Low, ir::gl::kLowPrecision);
  decorations.addIf(variable.hasImplicitSize, ir::gl::kImplicitSize);
  decorations.addIf(variable.isRestated || variable.isRedeclared, ir::gl::kRedeclared);
  decorations.addIf(variable.block == nullptr && qualifiers.has(Qualifier::Smooth), ir::gl::kSmooth);
  decorations.addIf(variable.isFetched, ir::gl::kFramebufferFetch);
  decorations.addIf(layout.has(LayoutId::NonCoherent), ir::gl::kNonCoherent);
  const bool isInput = qualifiers.storage == Storage::In && variable.block == nullptr;
  decorations.addIf(isInput && qualifiers.has(Qualifier::Invariant), Decoration::Invariant);
}

void decorateGlobal(const Interface& interface, DecorationList& decorations, const InterfaceVariable& variable) {
  const Storage storage = variable.qualifiers.storage;
  if (isVarying(storage) || storage == Storage::TileImage || storage == Storage::Spirv) {
    decorateVarying(interface, decorations, variable);
  }
  if (isNamedByLocation(interface, variable)) {
    addLayout(decorations, layoutOf(variable.qualifiers), LayoutId::Location, Decoration::Location);
  }
  decorations.addIf(storage == Storage::Shared && interface.sharedBlocks > 1, Decoration::Aliased);
  decorations.addIf(variable.block == nullptr && !isResource(storage) && variable.qualifiers.has(Qualifier::Restrict),
                    Decoration::RestrictPointer);
  if (isInHeap(variable.qualifiers)) {
    const bool ofSamplers =
        isKind(interface.types, innermostElement(interface.types, variable.type), TypeKind::Sampler);
    decorations.add(Decoration::BuiltIn, ofSamplers ? BuiltIn::SamplerHeapEXT : BuiltIn::ResourceHeapEXT);
    addLayout(decorations, layoutOf(variable.qualifiers), LayoutId::DescriptorStride, Decoration::ArrayStride);
  }
  if (!interface.dialect.hasDescriptorSets) {
    decorateForOpenGl(interface, decorations, variable);
  } else if (isResource(storage)) {
    decorateResource(decorations, variable);
  }
}

}  // namespace burnish::glsl
