// flags: --target-env=vulkan1.2
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
#extension GL_ARB_shader_clock : require
#extension GL_EXT_shader_realtime_clock : require
#extension GL_EXT_debug_printf : require
layout(local_size_x = 32) in;
layout(std430, binding = 0) buffer Data { int i; uvec2 u; int64_t l; uint64_t ul; float f; double d; float16_t h; };
shared uint counter;

#define NUMBER(x) x = atomicAdd(x, atomicMin(x, atomicMax(x, atomicExchange(x, x))))
#define INTEGER(x) NUMBER(x); x = atomicAnd(x, atomicOr(x, atomicXor(x, atomicCompSwap(x, 1, 2))))

void main() {
  INTEGER(i); INTEGER(u.y); INTEGER(l); INTEGER(ul); INTEGER(counter); NUMBER(f); NUMBER(d); NUMBER(h);
  barrier(); memoryBarrier(); memoryBarrierBuffer(); memoryBarrierImage(); memoryBarrierShared(); groupMemoryBarrier();
  u = clock2x32ARB() + clockRealtime2x32EXT();
  ul = clockARB() + clockRealtimeEXT();
  debugPrintfEXT("%d %v2u", i, u);
}
