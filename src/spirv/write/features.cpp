#include "spirv/write/features.h"

#include <algorithm>

#include "support/format.h"

namespace burnish::spirv {
namespace {

using spv::Capability;

constexpr Capability kAlwaysNamed[] = {Capability::ShaderNonUniform, Capability::GroupNonUniform};

// The extensions that say so themselves, which the grammar does not tell.
constexpr struct {
  std::string_view name;
  uint32_t minorVersion;
} kLateExtensions[] = {
    {"SPV_KHR_vulkan_memory_model", 3},
    {"SPV_QCOM_cooperative_matrix_conversion", 3},
    {"SPV_EXT_mesh_shader", 4},
    {"SPV_EXT_shader_invocation_reorder", 4},
    {"SPV_KHR_opacity_micromap", 4},
    {"SPV_KHR_workgroup_memory_explicit_layout", 4},
    {"SPV_NV_cluster_acceleration_structure", 4},
    {"SPV_NV_linear_swept_spheres", 4},
    {"SPV_NV_shader_invocation_reorder", 4},
};

// A shader may name a capability, by its number, that is newer than the grammar.
const EnumerantInfo& infoOf(Capability capability) {
  static constexpr EnumerantInfo kUnknown = {};
  const EnumerantInfo* info = findEnumerant(OperandKind::Capability, indexOf(capability));
  return info != nullptr ? *info : kUnknown;
}

// Khronos' extensions come before those that several vendors share, and those before one vendor's.
int reachOf(std::string_view extension) {
  if (extension.starts_with("SPV_KHR")) return 2;
  return extension.starts_with("SPV_EXT") ? 1 : 0;
}

const char* widest(std::span<const char* const> extensions) {
  return std::ranges::max(extensions, {}, reachOf);
}

}  // namespace

Features::Features(const Module& module)
    : arena_(module.arena), minorVersion_(indexOf(module.target.spirv) >> 8 & 0xFF) {
  if (!module.listsAllFeatures) {
    capabilities_.push(Capability::Shader);
    // It chooses the execution model, which is asked for before the module's other capabilities.
    if (std::ranges::count(module.capabilities, Capability::MeshShadingNV) != 0) need(Capability::MeshShadingNV);
    for (const std::string_view name : module.extensions) needExtension(name);
    return;
  }
  for (const std::string_view name : module.extensions) addOnce(extensions_, name);
  for (const Capability capability : module.capabilities) addOnce(capabilities_, capability);
  isClosed_ = true;
}

bool Features::has(Capability capability) const {
  return std::ranges::find(capabilities_, capability) != capabilities_.end();
}

void Features::need(Capability capability) {
  if (isClosed_ || capability == Capability::Matrix || has(capability)) return;
  capabilities_.push(capability);
  const Requirement& requirement = infoOf(capability).requirement;
  if (!isCore(requirement)) needExtensionOf(requirement);
  // Readers look for these by name, although the others imply them.
  for (const Capability implied : requirement.capabilities.items()) {
    if (std::ranges::count(kAlwaysNamed, implied) != 0) need(implied);
  }
}

void Features::need(const Requirement& requirement) {
  const std::span<const Capability> alternatives = requirement.capabilities.items();
  if (alternatives.size() > 1) {
    addOnce(choices_, &requirement);
  } else if (!alternatives.empty() && alternatives[0] != Capability::Shader) {
    need(alternatives[0]);
  } else if (!isCore(requirement)) {
    needExtensionOf(requirement);
  }
}

void Features::need(OperandKind kind, uint32_t value) {
  if (isClosed_) return;
  const KindCategory category = kindInfo(kind).category;
  const auto needIfKnown = [&](uint32_t one) {
    if (const EnumerantInfo* info = findEnumerant(kind, one)) need(info->requirement);
  };
  if (category == KindCategory::ValueEnum) needIfKnown(value);
  if (category != KindCategory::BitEnum) return;
  for (uint32_t bits = value; bits != 0; bits &= bits - 1) needIfKnown(bits & -bits);
}

void Features::needExtension(std::string_view name) {
  if (isClosed_ || std::ranges::count(extensions_, name) != 0) return;
  extensions_.push(name);
  for (const auto& late : kLateExtensions) {
    if (late.name == name) needVersion(late.minorVersion, name);
  }
}

void Features::needVersion(uint32_t minorVersion, std::string_view what) const {
  if (isClosed_ || minorVersion <= minorVersion_) return;
  throw BeyondLimit{format(arena_, "{} requires SPIR-V 1.{}: use a later --target-env", what, minorVersion).data()};
}

void Features::needExtensionOf(const Requirement& requirement) {
  const std::span<const char* const> extensions = requirement.extensions.items();
  if (extensions.empty() && requirement.coreSinceMinor != kNeverCore) {
    needVersion(requirement.coreSinceMinor, "an instruction, mode or capability of this shader");
  }
  if (extensions.size() == 1) needExtension(extensions[0]);
  if (extensions.size() > 1) addOnce(extensionChoices_, &requirement);
}

// Higher is better. Between the extremes, it is the reach of the extension that the capability needs.
int Features::preference(Capability capability) const {
  constexpr int kOnlyOpenCl = -2;
  constexpr int kUnavailable = -1;
  constexpr int kCore = 3;
  constexpr int kPresent = 4;
  if (has(capability)) return kPresent;
  if (capability == Capability::Kernel) return kOnlyOpenCl;
  const Requirement& requirement = infoOf(capability).requirement;
  if (isCore(requirement)) return kCore;
  return requirement.extensions.count == 0 ? kUnavailable : reachOf(widest(requirement.extensions.items()));
}

// A shader that casts no ray has no use for it, and no reason to ask for either extension that has it.
void Features::dropIdleCulling() {
  const bool castsRays = has(Capability::RayQueryKHR) || has(Capability::RayTracingKHR);
  if (isClosed_ || castsRays || !has(Capability::RayTraversalPrimitiveCullingKHR)) return;
  const auto drop = [](auto& list, auto item) {
    list.truncate(static_cast<uint32_t>(std::remove(list.begin(), list.end(), item) - list.begin()));
  };
  drop(capabilities_, Capability::RayTraversalPrimitiveCullingKHR);
  drop(extensionChoices_, &infoOf(Capability::RayTraversalPrimitiveCullingKHR).requirement);
}

void Features::write(Section& out) {
  for (const Requirement* choice : choices_) {
    need(std::ranges::max(choice->capabilities.items(), {}, [this](Capability each) { return preference(each); }));
  }
  dropIdleCulling();
  const auto isThere = [this](std::string_view name) { return std::ranges::count(extensions_, name) != 0; };
  for (const Requirement* choice : extensionChoices_) {
    if (std::ranges::none_of(choice->extensions.items(), isThere)) needExtension(widest(choice->extensions.items()));
  }
  for (const Capability capability : capabilities_) out.write(Op::Capability, {indexOf(capability)});
  for (const std::string_view extension : extensions_) out.writeWithText(Op::Extension, {}, extension);
}

}  // namespace burnish::spirv
