#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { uint x; int scope; };
layout(binding = 1) coherent devicecoherent buffer Twice { uint y; };  // expect-error: cannot be combined
void main() {
  atomicAdd(x, 1u, scope, 0, 0);  // expect-error: must be a constant
  atomicAdd(x, 1u, 9, 0, 0);  // expect-error: gl_Scope
  atomicLoad(x, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);  // expect-error: cannot release
  atomicStore(x, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);  // expect-error: cannot acquire
  memoryBarrier(gl_ScopeDevice, gl_StorageSemanticsBuffer, 0);  // expect-error: must acquire or release
  memoryBarrier(gl_ScopeDevice, 0, gl_SemanticsAcquire);  // expect-error: needs storage semantics
  controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0);  // expect-error: gl_ScopeWorkgroup or gl_ScopeSubgroup
  memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);  // expect-error: must be relaxed
  memoryBarrier(gl_ScopeDevice, gl_SemanticsAcquire, gl_SemanticsAcquire);  // expect-error: gl_StorageSemantics
}
