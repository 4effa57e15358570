// flags: --target-env=vulkan1.2
// input: 5
// result: 12 7 12 5 3
// check: OpCapability VulkanMemoryModelDeviceScope
// check: OpMemoryModel Logical Vulkan
// check-not: Coherent
// check: MakePointerAvailable|NonPrivatePointer %
// check: OpControlBarrier
// check: MakePointerVisible|NonPrivatePointer %
// check: MakePointerAvailable|NonPrivatePointer %
// check: OpAtomicIAdd
#version 450
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(local_size_x = 1) in;
layout(binding = 0) buffer Result { devicecoherent uint total; uint before; uint loaded; nonprivate uint kept; uint stored; };
layout(binding = 1) buffer Input { uint five; };
shared uint passed;
void main() {
  passed = 7u;
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
  total = passed;
  before = atomicAdd(total, five, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease);
  loaded = atomicLoad(total, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
  atomicCompSwap(kept, 0u, five, gl_ScopeWorkgroup, 0, 0, 0, 0);
  atomicStore(stored, 3u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}
