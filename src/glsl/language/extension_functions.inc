// The functions of extensions that add no overload to an older function, in the terms of function_table.cpp.
// clang-format off

// Scopes and semantics.
{"atomicLoad", atomicLoad(kWords, kScoped)},
{"atomicLoad", atomicLoad(scalarMask(I64, U64), kScoped)},
{"atomicLoad", atomicLoad(scalarMask(F32, F64), with(EXT_shader_atomic_float))},
{"atomicLoad", atomicLoad(scalarMask(F16), with(EXT_shader_atomic_float2))},
{"atomicStore", atomicStore(kWords, kScoped)},
{"atomicStore", atomicStore(scalarMask(I64, U64), kScoped)},
{"atomicStore", atomicStore(scalarMask(F32, F64), with(EXT_shader_atomic_float))},
{"atomicStore", atomicStore(scalarMask(F16), with(EXT_shader_atomic_float2))},
{"imageAtomicLoad", imageAtomic(Op::AtomicLoad, kAtomicTexels, kScoped)},
{"imageAtomicLoad", imageAtomic(Op::AtomicLoad, scalarMask(F32), with(EXT_shader_atomic_float))},
{"imageAtomicStore", imageAtomic(Op::AtomicStore, kAtomicTexels, kScoped)},
{"imageAtomicStore", imageAtomic(Op::AtomicStore, scalarMask(F32), with(EXT_shader_atomic_float))},
{"controlBarrier", action(Op::ControlBarrier, {kScope, kScope, kStorages, kSemantics}, kScoped)},
{"controlBarrierArrive", halfBarrier(Op::ControlBarrierArriveEXT, Semantics::Release)},
{"controlBarrierArrive", action(Op::ControlBarrierArriveEXT, {kScope, kScope, kStorages, kSemantics}, kSplit)},
{"controlBarrierWait", halfBarrier(Op::ControlBarrierWaitEXT, Semantics::Acquire)},
{"controlBarrierWait", action(Op::ControlBarrierWaitEXT, {kScope, kScope, kStorages, kSemantics}, kSplit)},

// Cooperative matrices and tensors.
{"coopMatLoad", parameterized(Op::CooperativeMatrixLoadKHR, KHR_cooperative_matrix)},
{"coopMatStore", parameterized(Op::CooperativeMatrixStoreKHR, KHR_cooperative_matrix)},
{"coopMatMulAdd", parameterized(Op::CooperativeMatrixMulAddKHR, KHR_cooperative_matrix)},
{"coopMatReduceEXT", parameterized(Op::CooperativeMatrixReduceEXT, EXT_cooperative_matrix_maintenance1)},
{"coopMatPerElementEXT", parameterized(Op::CooperativeMatrixPerElementOpEXT, EXT_cooperative_matrix_maintenance1)},
{"coopMatTransposeEXT", parameterized(Op::CooperativeMatrixConvertUseEXT, EXT_cooperative_matrix_maintenance1)},
{"coopMatGetCoordinateEXT", parameterized(Op::CooperativeMatrixGetCoordinateEXT, EXT_cooperative_matrix_maintenance1)},
{"coopMatLoadNV", parameterized(Op::CooperativeMatrixLoadNV, NV_cooperative_matrix)},
{"coopMatStoreNV", parameterized(Op::CooperativeMatrixStoreNV, NV_cooperative_matrix)},
{"coopMatMulAddNV", parameterized(Op::CooperativeMatrixMulAddNV, NV_cooperative_matrix)},
{"coopMatLoadTensorNV", parameterized(Op::CooperativeMatrixLoadTensorNV, NV_cooperative_matrix2)},
{"coopMatStoreTensorNV", parameterized(Op::CooperativeMatrixStoreTensorNV, NV_cooperative_matrix2)},
{"coopMatReduceNV", parameterized(Op::CooperativeMatrixReduceEXT, NV_cooperative_matrix2)},
{"coopMatPerElementNV", parameterized(Op::CooperativeMatrixPerElementOpEXT, NV_cooperative_matrix2)},
{"coopMatTransposeNV", parameterized(Op::CooperativeMatrixTransposeNV, NV_cooperative_matrix2)},
{"createTensorLayoutNV", parameterized(Op::CreateTensorLayoutNV, NV_cooperative_matrix2)},
{"setTensorLayoutBlockSizeNV", parameterized(Op::TensorLayoutSetBlockSizeNV, NV_cooperative_matrix2)},
{"setTensorLayoutDimensionNV", parameterized(Op::TensorLayoutSetDimensionNV, NV_cooperative_matrix2)},
{"setTensorLayoutStrideNV", parameterized(Op::TensorLayoutSetStrideNV, NV_cooperative_matrix2)},
{"setTensorLayoutClampValueNV", parameterized(Op::TensorLayoutSetClampValueNV, NV_cooperative_matrix2)},
{"sliceTensorLayoutNV", parameterized(Op::TensorLayoutSliceNV, NV_cooperative_matrix2)},
{"createTensorViewNV", parameterized(Op::CreateTensorViewNV, NV_cooperative_matrix2)},
{"setTensorViewDimensionsNV", parameterized(Op::TensorViewSetDimensionNV, NV_cooperative_matrix2)},
{"setTensorViewStrideNV", parameterized(Op::TensorViewSetStrideNV, NV_cooperative_matrix2)},
{"setTensorViewClipNV", parameterized(Op::TensorViewSetClipNV, NV_cooperative_matrix2)},
{"tensorSizeARM", parameterized(Op::TensorQuerySizeARM, ARM_tensors)},
{"tensorReadARM", parameterized(Op::TensorReadARM, ARM_tensors)},
{"tensorWriteARM", parameterized(Op::TensorWriteARM, ARM_tensors)},

// Encoded floats.
{"saturatedConvertEXT", parameterized(Op::FConvert, EXT_float_e5m2, EXT_float_e4m3)},
#define BIT_CASTS(name, capitalized, scalar, signedBits, unsignedBits) \
  {name "BitsToIntEXT", bitCast(scalar, signedBits, arithmeticOf(scalar))}, \
  {name "BitsToUintEXT", bitCast(scalar, unsignedBits, arithmeticOf(scalar))}, \
  {"intBitsTo" capitalized "EXT", bitCast(signedBits, scalar, arithmeticOf(scalar))}, \
  {"uintBitsTo" capitalized "EXT", bitCast(unsignedBits, scalar, arithmeticOf(scalar))}
BIT_CASTS("bfloat16", "BFloat16", BF16, I16, U16),
BIT_CASTS("floate5m2", "Floate5m2", E5M2, I8, U8),
BIT_CASTS("floate4m3", "Floate4m3", E4M3, I8, U8),
BIT_CASTS("floatue8m0", "Floatue8m0", UE8M0, I8, U8),
BIT_CASTS("floatmxint8", "Floatmxint8", MxInt8, I8, U8),
#undef BIT_CASTS
#define PACKINGS(name, floats, bits, scalar) \
  {"packFloat" name "EXT", repack(Op::Bitcast, floats, bits, arithmeticOf(scalar))}, \
  {"unpackFloat" name "EXT", repack(Op::Bitcast, bits, floats, arithmeticOf(scalar))}
PACKINGS("2xfe2m1", fixed(E2M1, 2), fixed(U8), E2M1),
PACKINGS("4xfe2m1", fixed(E2M1, 4), fixed(U16), E2M1),
PACKINGS("8xfe2m1", eightOf(E2M1), fixed(U32), E2M1),
PACKINGS("16xfe2m1", sixteenOf(E2M1), fixed(U32, 2), E2M1),
PACKINGS("4xfe2m3", fixed(E2M3, 4), fixed(U8, 3), E2M3),
PACKINGS("8xfe2m3", eightOf(E2M3), fixed(U16, 3), E2M3),
PACKINGS("16xfe2m3", sixteenOf(E2M3), fixed(U32, 3), E2M3),
PACKINGS("4xfe3m2", fixed(E3M2, 4), fixed(U8, 3), E3M2),
PACKINGS("8xfe3m2", eightOf(E3M2), fixed(U16, 3), E3M2),
PACKINGS("16xfe3m2", sixteenOf(E3M2), fixed(U32, 3), E3M2),
#undef PACKINGS
{"bitcastExtractfe2m1EXT", Row(Op::BitcastExtractEXT, gen(U8), like(E2M1), {kT, kUint}, arithmeticOf(E2M1))},
{"bitcastExtractfe2m3EXT", Row(Op::BitcastExtractEXT, gen(U8), like(E2M3), {kT, kUint}, arithmeticOf(E2M3))},
{"bitcastExtractfe3m2EXT", Row(Op::BitcastExtractEXT, gen(U8), like(E3M2), {kT, kUint}, arithmeticOf(E3M2))},

// The rest.
{"abortEXT", action(Op::AbortKHR, {constant(kVoid, Role::Format)}, with(EXT_abort)).by(Form::Printf)},
{"assumeEXT", action(Op::AssumeTrueKHR, {kBool}, with(EXT_expect_assume))},
{"expectEXT", Row(Op::ExpectKHR, kGenBits, kT, {kT, aside(kT)}, with(EXT_expect_assume))},
{"ballotARB", Row(Op::SubgroupBallotKHR, kNone, fixed(U64), {kBool}, with(ARB_shader_ballot)).by(Form::Ballot).highp()},
{"readInvocationARB",
 Row(Op::SubgroupReadInvocationKHR, kGenBalloted, kT, {kT, aside(kUint)}, with(ARB_shader_ballot))},
{"readFirstInvocationARB", unary(Op::SubgroupFirstInvocationKHR, kGenBalloted, with(ARB_shader_ballot))},
{"colorAttachmentReadEXT", Row(Op::ColorAttachmentReadEXT, kTexels, kTexel, {kAttachment}, kTiles)},
{"colorAttachmentReadEXT", Row(Op::ColorAttachmentReadEXT, kTexels, kTexel, {kAttachment, aside(kInt)}, kTiles)},
{"depthAttachmentReadEXT", Row(Op::DepthAttachmentReadEXT, kNone, kFloat, {}, kTiles).highp()},
{"depthAttachmentReadEXT", Row(Op::DepthAttachmentReadEXT, kNone, kFloat, {kInt}, kTiles).highp()},
{"stencilAttachmentReadEXT", Row(Op::StencilAttachmentReadEXT, kNone, kUint, {}, kTiles).lowp()},
{"stencilAttachmentReadEXT", Row(Op::StencilAttachmentReadEXT, kNone, kUint, {kInt}, kTiles).lowp()},
