// Made by scripts/generate_grammar.py from Khronos' SPIRV-Headers. Do not edit.
// clang-format off
  ImageOperands, FPFastMathMode, SelectionControl, LoopControl, FunctionControl, MemorySemantics, MemoryAccess,
  KernelProfilingInfo, RayFlags, FragmentShadingRate, RawAccessChainOperands, SourceLanguage, ExecutionModel,
  AddressingModel, MemoryModel, ExecutionMode, StorageClass, Dim, SamplerAddressingMode, SamplerFilterMode, ImageFormat,
  ImageChannelOrder, ImageChannelDataType, FPRoundingMode, FPDenormMode, QuantizationModes, FPOperationMode,
  OverflowModes, LinkageType, AccessQualifier, HostAccessQualifier, FunctionParameterAttribute, Decoration, BuiltIn,
  Scope, GroupOperation, KernelEnqueueFlags, Capability, RayQueryIntersection, RayQueryCommittedIntersectionType,
  RayQueryCandidateIntersectionType, PackedVectorFormat, CooperativeMatrixOperands, CooperativeMatrixLayout,
  CooperativeMatrixUse, CooperativeMatrixReduce, TensorClampMode, TensorAddressingOperands, InitializationModeQualifier,
  LoadCacheControl, StoreCacheControl, NamedMaximumNumberOfRegisters, MatrixMultiplyAccumulateOperands, FPEncoding,
  CooperativeVectorMatrixLayout, ComponentType, GatherModes, IdResultType, IdResult, IdMemorySemantics, IdScope, IdRef,
  LiteralInteger, LiteralString, LiteralFloat, LiteralContextDependentNumber, LiteralExtInstInteger,
  LiteralSpecConstantOpInteger, PairLiteralIntegerIdRef, PairIdRefLiteralInteger, PairIdRefIdRef, TensorOperands,
