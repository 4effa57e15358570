#include "glsl/front/operations/memory_model.h"

#include <algorithm>
#include <bit>

#include "glsl/language/qualifiers.h"

namespace burnish::glsl {
namespace {

using MemorySemantics = spv::MemorySemantics;

struct AccessBits {
  uint32_t makeAvailable;
  uint32_t makeVisible;
  uint32_t nonPrivate;
  uint32_t isVolatile;
  uint32_t nontemporal;
};

// In the order of Accessed.
constexpr AccessBits kAccessBits[] = {
    {spv::MemoryAccess::MakePointerAvailable, spv::MemoryAccess::MakePointerVisible,
     spv::MemoryAccess::NonPrivatePointer, spv::MemoryAccess::Volatile, spv::MemoryAccess::Nontemporal},
    {spv::ImageOperands::MakeTexelAvailable, spv::ImageOperands::MakeTexelVisible, spv::ImageOperands::NonPrivateTexel,
     spv::ImageOperands::VolatileTexel, spv::ImageOperands::Nontemporal},
    {0x4, 0x8, 0x10, 0, 0x1},  // SPV_ARM_tensors' operands, which have no volatile bit.
};

constexpr struct {
  uint32_t qualifiers;
  spv::Scope scope;
} kCoherenceScopes[] = {
    {Qualifier::DeviceCoherent, spv::Scope::Device},
    {Qualifier::Coherent | Qualifier::Volatile, spv::Scope::QueueFamily},
    {Qualifier::WorkgroupCoherent, spv::Scope::Workgroup},
    {Qualifier::ShaderCallCoherent, spv::Scope::ShaderCallKHR},
    {Qualifier::SubgroupCoherent, spv::Scope::Subgroup},
};

constexpr uint32_t kAcquiring = MemorySemantics::Acquire | MemorySemantics::AcquireRelease;
constexpr uint32_t kReleasing = MemorySemantics::Release | MemorySemantics::AcquireRelease;
constexpr uint32_t kOrderings = kAcquiring | kReleasing;
constexpr uint32_t kOfVulkanModel =
    MemorySemantics::MakeAvailable | MemorySemantics::MakeVisible | MemorySemantics::Volatile;
constexpr uint32_t kStorageSemantics = MemorySemantics::UniformMemory | MemorySemantics::WorkgroupMemory |
                                       MemorySemantics::ImageMemory | MemorySemantics::OutputMemory;

bool isBarrierOp(Op op) {
  return op == Op::MemoryBarrier || op == Op::ControlBarrier || op == Op::ControlBarrierArriveEXT ||
         op == Op::ControlBarrierWaitEXT;
}

const char* faultInScope(const Language& language, spv::Scope scope, bool isOfExecution) {
  if (scope < spv::Scope::Device || scope > spv::Scope::ShaderCallKHR) return "must be a gl_Scope value";
  if (isOfExecution && scope != spv::Scope::Workgroup && scope != spv::Scope::Subgroup) {
    return "must be gl_ScopeWorkgroup or gl_ScopeSubgroup";
  }
  const bool lacksWorkgroup =
      scope == spv::Scope::Workgroup && !language.inStage(kWorkgroupStages | maskOf(Stage::TessControl));
  const bool lacksCalls = scope == spv::Scope::ShaderCallKHR && !language.inStage(kRayStages);
  return lacksWorkgroup || lacksCalls ? "is a scope that this stage does not have" : nullptr;
}

// `earlier` is the semantics of a compare-and-swap that succeeds, if these are of one that does not.
const char* faultInSemantics(Op op, uint32_t storage, uint32_t semantics, const uint32_t* earlier) {
  const auto has = [semantics](uint32_t any) { return (semantics & any) != 0; };
  const bool onlyReads = op == Op::AtomicLoad || op == Op::ControlBarrierWaitEXT || earlier != nullptr;
  const bool onlyWrites = op == Op::AtomicStore || op == Op::ControlBarrierArriveEXT;
  if (has(~(kOrderings | kOfVulkanModel))) return "must be made of gl_Semantics values";
  if (std::popcount(semantics & kOrderings) > 1) return "can have only one of acquire, release and acquire-release";
  if (onlyReads && has(kReleasing)) return "cannot release";
  if (onlyWrites && has(kAcquiring)) return "cannot acquire";
  const bool mustOrder = op == Op::MemoryBarrier || (isBarrierOp(op) && op != Op::ControlBarrier && storage != 0);
  if (mustOrder && !has(kOrderings)) return "must acquire or release";
  if (isBarrierOp(op) && has(kOrderings) && storage == 0) return "needs storage semantics to apply to";
  if (has(MemorySemantics::MakeAvailable) && !has(kReleasing)) return "must release to make writes available";
  if (has(MemorySemantics::MakeVisible) && !has(kAcquiring)) return "must acquire to make writes visible";
  if (isBarrierOp(op) && has(MemorySemantics::Volatile)) return "cannot be volatile";
  if (earlier == nullptr) return nullptr;
  if (((semantics ^ *earlier) & MemorySemantics::Volatile) != 0) return "must be volatile for both outcomes or neither";
  return has(kAcquiring) && (*earlier & kOrderings) == 0 ? "cannot be stronger than those for success" : nullptr;
}

}  // namespace

void needCapability(Module& module, spv::Capability capability) {
  if (std::ranges::count(module.capabilities, capability) == 0) module.capabilities.push(capability);
}

void needSpirvExtension(Module& module, std::string_view name) {
  if (std::ranges::count(module.extensions, name) == 0) module.extensions.push(name);
}

void needFeaturesOf(Module& module, Extension extension) {
  using enum Extension;
  switch (extension) {
    case AMD_shader_ballot: return needSpirvExtension(module, "SPV_AMD_shader_ballot");
    case AMD_shader_early_and_late_fragment_tests:
      return needSpirvExtension(module, "SPV_AMD_shader_early_and_late_fragment_tests");
    case NV_fragment_shader_barycentric: return needSpirvExtension(module, "SPV_NV_fragment_shader_barycentric");
    case NV_shader_subgroup_partitioned: return needSpirvExtension(module, "SPV_NV_shader_subgroup_partitioned");
    case NV_shading_rate_image: return needSpirvExtension(module, "SPV_NV_shading_rate");
    case NV_mesh_shader: return needCapability(module, spv::Capability::MeshShadingNV);
    default: break;
  }
}

AccessOperands accessOperands(Module& module, Accessed what, bool reads, uint32_t qualifiers, uint32_t alignment) {
  const AccessBits& bits = kAccessBits[indexOf(what)];
  AccessOperands result = {{alignment != 0 ? spv::MemoryAccess::Aligned : 0U, alignment}};
  uint32_t& mask = result.words[0];
  const bool mayHint = what != Accessed::Texel || module.target.spirv >= SpirvVersion::V1_6;
  if ((qualifiers & Qualifier::Nontemporal) != 0 && mayHint) mask |= bits.nontemporal;
  const bool hasModel = module.memoryModel == spv::MemoryModel::Vulkan;
  // Behind a reference there is no variable that could say so.
  if ((qualifiers & Qualifier::Volatile) != 0 && (hasModel || alignment != 0)) mask |= bits.isVolatile;
  if (!hasModel) return result;

  if ((qualifiers & Qualifier::NonPrivate) != 0) mask |= bits.nonPrivate;
  for (const auto& row : kCoherenceScopes) {
    if ((qualifiers & row.qualifiers) == 0) continue;
    mask |= bits.nonPrivate | (reads ? bits.makeVisible : bits.makeAvailable);
    result.scope = scopeOperand(module, row.scope);
    break;
  }
  return result;
}

spv::Scope defaultScope(const Module& module) {
  return module.memoryModel == spv::MemoryModel::Vulkan ? spv::Scope::QueueFamily : spv::Scope::Device;
}

ValueId scopeOperand(Module& module, spv::Scope scope) {
  if (scope == spv::Scope::Device && module.memoryModel == spv::MemoryModel::Vulkan) {
    needCapability(module, spv::Capability::VulkanMemoryModelDeviceScope);
  }
  return module.uintConstant(indexOf(scope));
}

// An ordering of no storage, or storage without an ordering, means nothing, and Vulkan refuses both.
ValueId semanticsOperand(Module& module, uint32_t storage, uint32_t semantics) {
  const bool orders = storage != 0 && (semantics & kOrderings) != 0;
  return module.uintConstant(orders ? storage | semantics : semantics & MemorySemantics::Volatile);
}

bool checkScopesAndSemantics(const FrontContext& context, const BuiltInOverload& overload,
                             std::span<const BuiltInArgument> arguments) {
  Module& module = context.module;
  spv::Scope scope = spv::Scope::Device;
  uint32_t storage = 0;
  uint32_t first = 0;
  const uint32_t* earlier = nullptr;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Role role = overload.parameters[i].role;
    if (role != Role::Scope && role != Role::StorageSemantics && role != Role::Semantics) continue;
    const auto value = static_cast<uint32_t>(module.bitsOf(arguments[i].constant));
    const char* fault = nullptr;
    bool needsModel = false;
    if (role == Role::Scope) {
      scope = static_cast<spv::Scope>(value);
      fault = faultInScope(context.language, scope, i == 0 && overload.op != Op::MemoryBarrier);
      needsModel = value == indexOf(spv::Scope::QueueFamily);
    } else if (role == Role::StorageSemantics) {
      if ((value & ~kStorageSemantics) != 0) fault = "must be made of gl_StorageSemantics values";
      needsModel = (value & MemorySemantics::OutputMemory) != 0;
      storage = value;
    } else {
      fault = faultInSemantics(overload.op, storage, value, earlier);
      if (scope == spv::Scope::Invocation && storage != 0 && (value & kOrderings) != 0) {
        fault = "must be relaxed in the scope of one invocation";
      }
      needsModel = (value & kOfVulkanModel) != 0;
      first = value;
      earlier = &first;
    }
    if (fault != nullptr) {
      context.diagnostics.error(arguments[i].range, "argument {} of '{}' {}", i + 1, overload.name, fault);
      return false;
    }
    if (needsModel) module.memoryModel = spv::MemoryModel::Vulkan;
  }
  return true;
}

}  // namespace burnish::glsl
