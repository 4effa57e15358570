#include "ir/effects.h"

#include <initializer_list>
#include <utility>

namespace burnish::ir {
namespace {

using enum Op;

// clang-format off
constexpr Op kPureComponentwise[] = {
    ConvertFToU, ConvertFToS, ConvertSToF, ConvertUToF, UConvert, SConvert, FConvert, QuantizeToF16, CopyObject,
    SNegate, FNegate, IAdd, FAdd, ISub, FSub, IMul, FMul, FDiv, FRem, FMod, VectorTimesScalar, IsNan, IsInf,
    LogicalEqual, LogicalNotEqual, LogicalOr, LogicalAnd, LogicalNot, Select, IEqual, INotEqual,
    UGreaterThan, SGreaterThan, UGreaterThanEqual, SGreaterThanEqual, ULessThan, SLessThan, ULessThanEqual,
    SLessThanEqual, FOrdEqual, FUnordEqual, FOrdNotEqual, FUnordNotEqual, FOrdLessThan, FUnordLessThan,
    FOrdGreaterThan, FUnordGreaterThan, FOrdLessThanEqual, FUnordLessThanEqual, FOrdGreaterThanEqual,
    FUnordGreaterThanEqual, ShiftRightLogical, ShiftRightArithmetic, ShiftLeftLogical, BitwiseOr, BitwiseXor,
    BitwiseAnd, Not, BitFieldInsert, BitFieldSExtract, BitFieldUExtract, BitReverse, BitCount,
    Round, RoundEven, Trunc, FAbs, SAbs, FSign, SSign, Floor, Ceil, Fract, Radians, Degrees, Sin, Cos, Tan, Asin, Acos,
    Atan, Sinh, Cosh, Tanh, Asinh, Acosh, Atanh, Atan2, Pow, Exp, Log, Exp2, Log2, Sqrt, InverseSqrt, FMin, UMin, SMin,
    FMax, UMax, SMax, FClamp, UClamp, SClamp, FMix, Step, SmoothStep, Fma, Ldexp, FindILsb, FindSMsb, FindUMsb, NMin,
    NMax, NClamp};

constexpr Op kPure[] = {
    CompositeConstruct, CompositeExtract, CompositeInsert, VectorShuffle, CopyLogical, Transpose, Bitcast,
    ConvertPtrToU, ConvertUToPtr, MatrixTimesScalar, VectorTimesMatrix, MatrixTimesVector, MatrixTimesMatrix,
    OuterProduct, Dot, IAddCarry, ISubBorrow, UMulExtended, SMulExtended, Any, All, SDot, UDot, SUDot, SDotAccSat,
    UDotAccSat, SUDotAccSat, AccessChain, PtrAccessChain, ImageSparseTexelsResident, Determinant, MatrixInverse,
    ModfStruct, FrexpStruct, PackSnorm4x8, PackUnorm4x8, PackSnorm2x16, PackUnorm2x16, PackHalf2x16, PackDouble2x32,
    UnpackSnorm2x16, UnpackUnorm2x16, UnpackHalf2x16, UnpackSnorm4x8, UnpackUnorm4x8, UnpackDouble2x32, Length,
    Distance, Cross, Normalize, FaceForward, Reflect, Refract, CompositeConstructReplicateEXT,
    BitcastExtractEXT, ExpectKHR, CooperativeMatrixLengthKHR, CooperativeMatrixLengthNV,
    CreateTensorLayoutNV, TensorLayoutSetDimensionNV,
    TensorLayoutSetStrideNV, TensorLayoutSliceNV, TensorLayoutSetClampValueNV, TensorLayoutSetBlockSizeNV,
    CreateTensorViewNV, TensorViewSetDimensionNV, TensorViewSetStrideNV, TensorViewSetClipNV,
    UCountLeadingZerosINTEL, UCountTrailingZerosINTEL, AbsISubINTEL, AbsUSubINTEL, IAddSatINTEL, UAddSatINTEL,
    ISubSatINTEL, USubSatINTEL, IAverageINTEL, UAverageINTEL, IAverageRoundedINTEL, UAverageRoundedINTEL,
    IMul32x16INTEL, UMul32x16INTEL};

constexpr Op kGuardedComponentwise[] = {
    UDiv, SDiv, UMod, SRem, SMod, DPdx, DPdy, Fwidth, DPdxFine, DPdyFine, FwidthFine, DPdxCoarse, DPdyCoarse,
    FwidthCoarse};

constexpr Op kGuarded[] = {
    VectorExtractDynamic, VectorInsertDynamic, ArrayLength, SampledImage, Image, ImageTexelPointer,
    ConvertUToAccelerationStructureKHR, InterpolateAtCentroid, InterpolateAtSample, InterpolateAtOffset,
    CooperativeMatrixMulAddKHR, CooperativeMatrixConvertUseEXT, CooperativeMatrixTransposeNV, TensorQuerySizeARM,
    CooperativeMatrixMulAddNV, CooperativeMatrixGetCoordinateEXT, FetchMicroTriangleVertexPositionNV,
    FetchMicroTriangleVertexBarycentricNV, BitCastArrayQCOM, ExtractSubArrayQCOM, ImageSampleFootprintNV,
    ImageSampleWeightedQCOM, ImageBoxFilterQCOM, ImageBlockMatchSSDQCOM, ImageBlockMatchSADQCOM,
    ImageBlockMatchWindowSSDQCOM, ImageBlockMatchWindowSADQCOM, ImageBlockMatchGatherSSDQCOM,
    ImageBlockMatchGatherSADQCOM, ImageGatherQCOM};

constexpr Op kGuardedTexture[] = {
    ImageSampleImplicitLod, ImageSampleExplicitLod, ImageSampleDrefImplicitLod, ImageSampleDrefExplicitLod,
    ImageSampleProjImplicitLod, ImageSampleProjExplicitLod, ImageSampleProjDrefImplicitLod,
    ImageSampleProjDrefExplicitLod, ImageFetch, ImageGather, ImageDrefGather, ImageQuerySizeLod, ImageQuerySize,
    ImageQueryLod, ImageQueryLevels, ImageQuerySamples, ImageSparseSampleImplicitLod, ImageSparseSampleExplicitLod,
    ImageSparseSampleDrefImplicitLod, ImageSparseSampleDrefExplicitLod, ImageSparseFetch, ImageSparseGather,
    ImageSparseDrefGather};

constexpr Op kObserves[] = {
    NamedCall,
    ImageRead, ImageSparseRead, ReadClockKHR, IsHelperInvocationEXT, GroupNonUniformElect, GroupNonUniformAll,
    GroupNonUniformAny, GroupNonUniformAllEqual, GroupNonUniformBroadcast, GroupNonUniformBroadcastFirst,
    GroupNonUniformBallot, GroupNonUniformInverseBallot, GroupNonUniformBallotBitExtract, GroupNonUniformBallotBitCount,
    GroupNonUniformBallotFindLSB, GroupNonUniformBallotFindMSB, GroupNonUniformShuffle, GroupNonUniformShuffleXor,
    GroupNonUniformShuffleUp, GroupNonUniformShuffleDown, GroupNonUniformIAdd, GroupNonUniformFAdd, GroupNonUniformIMul,
    GroupNonUniformFMul, GroupNonUniformSMin, GroupNonUniformUMin, GroupNonUniformFMin, GroupNonUniformSMax,
    GroupNonUniformUMax, GroupNonUniformFMax, GroupNonUniformBitwiseAnd, GroupNonUniformBitwiseOr,
    GroupNonUniformBitwiseXor, GroupNonUniformLogicalAnd, GroupNonUniformLogicalOr, GroupNonUniformLogicalXor,
    GroupNonUniformQuadBroadcast, GroupNonUniformQuadSwap, GroupNonUniformRotateKHR, GroupNonUniformQuadAllKHR,
    GroupNonUniformQuadAnyKHR, SubgroupBallotKHR, SubgroupFirstInvocationKHR, SubgroupAllKHR, SubgroupAnyKHR,
    SubgroupAllEqualKHR, SubgroupReadInvocationKHR, RayQueryGetIntersectionTypeKHR, RayQueryGetRayTMinKHR,
    RayQueryGetRayFlagsKHR, RayQueryGetIntersectionTKHR, RayQueryGetIntersectionInstanceCustomIndexKHR,
    RayQueryGetIntersectionInstanceIdKHR, RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
    RayQueryGetIntersectionGeometryIndexKHR, RayQueryGetIntersectionPrimitiveIndexKHR,
    RayQueryGetIntersectionBarycentricsKHR, RayQueryGetIntersectionFrontFaceKHR,
    RayQueryGetIntersectionCandidateAABBOpaqueKHR, RayQueryGetIntersectionObjectRayDirectionKHR,
    RayQueryGetIntersectionObjectRayOriginKHR, RayQueryGetWorldRayDirectionKHR, RayQueryGetWorldRayOriginKHR,
    RayQueryGetIntersectionObjectToWorldKHR, RayQueryGetIntersectionWorldToObjectKHR,
    RayQueryGetIntersectionTriangleVertexPositionsKHR,
    CooperativeMatrixLoadKHR, TensorReadARM, ColorAttachmentReadEXT, DepthAttachmentReadEXT, StencilAttachmentReadEXT,
    CooperativeMatrixLoadNV, GroupNonUniformPartitionEXT, GroupIAddNonUniformAMD, GroupFAddNonUniformAMD,
    GroupFMinNonUniformAMD, GroupUMinNonUniformAMD, GroupSMinNonUniformAMD, GroupFMaxNonUniformAMD,
    GroupUMaxNonUniformAMD, GroupSMaxNonUniformAMD, GroupIAdd, GroupFAdd, GroupFMin, GroupUMin, GroupSMin, GroupFMax,
    GroupUMax, GroupSMax, FragmentMaskFetchAMD, FragmentFetchAMD, CooperativeVectorLoadNV, CooperativeVectorMatrixMulNV,
    CooperativeVectorMatrixMulAddNV, CompositeConstructCoopMatQCOM, CompositeExtractCoopMatQCOM,
    RayQueryGetIntersectionClusterIdNV, RayQueryGetIntersectionSpherePositionNV, RayQueryGetIntersectionSphereRadiusNV,
    RayQueryGetIntersectionLSSPositionsNV, RayQueryGetIntersectionLSSRadiiNV, RayQueryGetIntersectionLSSHitValueNV,
    RayQueryIsSphereHitNV, RayQueryIsLSSHitNV};

// Both ends are included.
constexpr std::pair<Op, Op> kConvergentRanges[] = {
    {DPdx, FwidthCoarse}, {GroupAll, GroupSMax}, {GroupNonUniformElect, GroupNonUniformQuadSwap},
    {SubgroupAllKHR, SubgroupReadInvocationKHR}, {GroupIAddNonUniformAMD, GroupSMaxNonUniformAMD},
    {SubgroupShuffleINTEL, SubgroupImageBlockWriteINTEL}, {GroupIMulKHR, GroupLogicalXorKHR}};

constexpr Op kConvergent[] = {
    ControlBarrier, ControlBarrierArriveEXT, ControlBarrierWaitEXT, BeginInvocationInterlockEXT,
    EndInvocationInterlockEXT, SetMeshOutputsEXT, SubgroupBallotKHR, SubgroupFirstInvocationKHR,
    GroupNonUniformQuadAllKHR, GroupNonUniformQuadAnyKHR, GroupNonUniformPartitionEXT, ImageSampleImplicitLod,
    ImageSampleDrefImplicitLod, ImageSampleProjImplicitLod, ImageSampleProjDrefImplicitLod,
    ImageSparseSampleImplicitLod, ImageSparseSampleDrefImplicitLod, ImageQueryLod, ImageSampleFootprintNV,
    InterpolateAtSample, InterpolateAtOffset, CooperativeMatrixLoadKHR, CooperativeMatrixStoreKHR,
    CooperativeMatrixMulAddKHR, CooperativeMatrixConvertUseEXT, CooperativeMatrixLoadNV, CooperativeMatrixStoreNV,
    CooperativeMatrixMulAddNV, CooperativeMatrixReduceEXT, CooperativeMatrixLoadTensorNV,
    CooperativeMatrixStoreTensorNV, CooperativeMatrixPerElementOpEXT, CooperativeMatrixTransposeNV,
    CompositeConstructCoopMatQCOM, CompositeExtractCoopMatQCOM, Intrinsic, NamedCall, NamedEffect};

constexpr Op kConstructs[] = {If, Loop, Block, Switch};

constexpr Op kTerminators[] = {
    Exit, Next, Return, ReturnValue, Kill, TerminateInvocation, Unreachable, IgnoreIntersectionKHR, TerminateRayKHR,
    EmitMeshTasksEXT, AbortKHR};

constexpr Op kOtherSpecial[] = {
    Removed, MemoryState, SplitPointer,
    Region, Phi, Variable, Load, Store, FunctionCall, FunctionParameter, Undef, Constant, ConstantComposite,
    ConstantNull, SpecConstant, SpecConstantComposite, String, TypeOperand, LiteralOperand};

constexpr Op kCommutative[] = {
    IAdd, FAdd, IMul, FMul, Dot, LogicalEqual, LogicalNotEqual, LogicalOr, LogicalAnd, IEqual, INotEqual, FOrdEqual,
    FUnordEqual, FOrdNotEqual, FUnordNotEqual, BitwiseOr, BitwiseXor, BitwiseAnd, UMin, SMin, UMax, SMax};

constexpr Op kSpecializable[] = {
    SConvert, UConvert, FConvert, SNegate, Not, IAdd, ISub, IMul, UDiv, SDiv, UMod, SRem, SMod, ShiftRightLogical,
    ShiftRightArithmetic, ShiftLeftLogical, BitwiseOr, BitwiseXor, BitwiseAnd, VectorShuffle, CompositeExtract,
    CompositeInsert, LogicalOr, LogicalAnd, LogicalNot, LogicalEqual, LogicalNotEqual, Select, IEqual, INotEqual,
    ULessThan, SLessThan, UGreaterThan, SGreaterThan, ULessThanEqual, SLessThanEqual, UGreaterThanEqual,
    SGreaterThanEqual, QuantizeToF16};

constexpr Op kContractible[] = {
    FNegate, FAdd, FSub, FMul, FDiv, FRem, FMod, VectorTimesScalar, MatrixTimesScalar, VectorTimesMatrix,
    MatrixTimesVector, MatrixTimesMatrix, OuterProduct, Dot, Fma};
// clang-format on

constexpr auto makeTraits() {
  std::array<OpTraits, indexOf(Count)> table{};
  const auto set = [&table](std::span<const Op> ops, OpTraits traits) {
    for (const Op op : ops) table[indexOf(op)] = traits;
  };
  set(kPureComponentwise, {.effect = Effect::Pure, .componentwise = true});
  set(kPure, {.effect = Effect::Pure});
  set(kGuardedComponentwise, {.effect = Effect::Guarded, .componentwise = true});
  set(kGuarded, {.effect = Effect::Guarded});
  set(kGuardedTexture, {.effect = Effect::Guarded, .texture = true});
  set(kObserves, {.effect = Effect::Observes});
  set(kConstructs, {.effect = Effect::Special, .construct = true, .fixedWords = 9, .wordsPerOperand = 0});
  set(kTerminators, {.effect = Effect::Special, .terminator = true, .wordsPerOperand = 0});
  set(kOtherSpecial, {.effect = Effect::Special});
  for (const Op op : {ImageRead, ImageSparseRead, ImageWrite}) table[indexOf(op)].texture = true;
  for (const Op op : kConvergent) table[indexOf(op)].convergent = true;
  for (const auto& [first, last] : kConvergentRanges) {
    for (uint32_t i = indexOf(first); i <= indexOf(last); ++i) table[i].convergent = true;
  }
  for (const Op op : kCommutative) table[indexOf(op)].commutative = true;
  for (const Op op : kSpecializable) table[indexOf(op)].specializable = true;
  for (const Op op : kContractible) table[indexOf(op)].contractible = true;
  for (uint32_t i = 0; i < table.size(); ++i) {
    if (isExtended(static_cast<Op>(i))) table[i].fixedWords = 5;
  }
  table[indexOf(Store)].fixedWords = 1;
  table[indexOf(Phi)].wordsPerOperand = 2;
  return table;
}

}  // namespace

constinit const std::array<OpTraits, indexOf(Op::Count)> kOpTraits = makeTraits();

}  // namespace burnish::ir
