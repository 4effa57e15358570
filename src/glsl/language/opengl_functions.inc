// The built-in functions of OpenGL that are not Vulkan's, in the terms of function_table.cpp. A name here hides the
// same name in functions.inc. legacy_textures.cpp has texture2D and its like.
// clang-format off

{"ftransform", named(Op::NamedCall, kVec4, {}, with(TEXT_fixed_function).in(maskOf(Stage::Vertex)))},
{"noise1", noise(kFloat)},
{"noise2", noise(kVec2)},
{"noise3", noise(kVec3)},
{"noise4", noise(kVec4)},
{"truncate", unary(Op::Trunc, kGenFloat, with(EXT_gpu_shader4))},
{"round", unary(Op::Round, kGenFloat, since(130, 300, EXT_gpu_shader4))},
{"texture4", onImage(Form::Texture4, Op::NamedCall, with(AMD_texture_texture4))},
{"textureSamplesIdenticalEXT", onImage(Form::SamplesIdentical, Op::NamedCall, with(EXT_shader_samples_identical))},
{"textureSamples", onImage(Form::TextureSamples, Op::ImageQuerySamples, kOpenGlSampleCounts).highp()},
{"imageSamples", onImage(Form::ImageSamples, Op::ImageQuerySamples, kOpenGlSampleCounts).highp()},
{"imageSize", onImage(Form::ImageSize, Op::ImageQuerySize, since(430, 310, ARB_shader_image_size)).highp()},
{"framebufferFetchBarrierEXT",
 named(Op::NamedEffect, kVoid, {}, with(EXT_shader_framebuffer_fetch_non_coherent).in(kFragment))},

// Atomic counters.
{"atomicCounter", counter(Op::AtomicLoad, {kCounter}, kCounters)},
{"atomicCounterIncrement", counter(Op::AtomicIIncrement, {kCounter}, kCounters)},
{"atomicCounterDecrement", counter(Op::AtomicIDecrement, {kCounter}, kCounters)},
#define COUNTER(name, op, ...) \
  {"atomicCounter" name, counter(op, {kCounter, __VA_ARGS__}, since(460, kNever))}, \
  {"atomicCounter" name "ARB", counter(op, {kCounter, __VA_ARGS__}, with(ARB_shader_atomic_counter_ops))}
COUNTER("Add", Op::AtomicIAdd, kUint),
COUNTER("Subtract", Op::AtomicISub, kUint),
COUNTER("Min", Op::AtomicUMin, kUint),
COUNTER("Max", Op::AtomicUMax, kUint),
COUNTER("And", Op::AtomicAnd, kUint),
COUNTER("Or", Op::AtomicOr, kUint),
COUNTER("Xor", Op::AtomicXor, kUint),
COUNTER("Exchange", Op::AtomicExchange, kUint),
COUNTER("CompSwap", Op::AtomicCompareExchange, kUint, kUint),
#undef COUNTER
{"memoryBarrierAtomicCounter",
 barrier(Op::MemoryBarrier, spv::Scope::Device, Semantics::AtomicCounterMemory, since(430, 310, ARB_compute_shader))},

// Other extensions give atomics on floats here.
INTEGER_ATOMICS("atomicAdd", kAtomicAdd),
{"atomicAdd", atomic(kAtomicAdd, scalarMask(F32), with(NV_shader_atomic_float))},
INTEGER_ATOMICS("atomicMin", kAtomicMin),
{"atomicMin", atomic(kAtomicMin, scalarMask(F32), with(INTEL_shader_atomic_float_minmax))},
INTEGER_ATOMICS("atomicMax", kAtomicMax),
{"atomicMax", atomic(kAtomicMax, scalarMask(F32), with(INTEL_shader_atomic_float_minmax))},
INTEGER_ATOMICS("atomicExchange", Op::AtomicExchange),
{"atomicExchange",
 atomic(Op::AtomicExchange, scalarMask(F32), with(NV_shader_atomic_float, INTEL_shader_atomic_float_minmax))},
INTEGER_ATOMICS("atomicCompSwap", Op::AtomicCompareExchange),
{"atomicCompSwap", Row(Op::NamedEffect, kNone, kFloat, {passed(Passing::Memory, kFloat), kFloat, kFloat},
                       with(INTEL_shader_atomic_float_minmax)).by(Form::Named)},
{"imageAtomicAdd", imageAtomic(kAtomicAdd)},
{"imageAtomicAdd", imageAtomic(kAtomicAdd, scalarMask(F32), with(NV_shader_atomic_float))},
{"imageAtomicExchange", imageAtomic(Op::AtomicExchange)},
{"imageAtomicExchange",
 imageAtomic(Op::AtomicExchange, scalarMask(F32),
             since(450, 320, ARB_ES3_1_compatibility, OES_shader_image_atomic, NV_shader_atomic_float))},
