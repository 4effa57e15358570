; Leaves test(0) to test(5) in the result, with arguments that only the device knows, and then test(1) and test(4)
; with constant ones. Declarations of a test's own must come between this file and main.inc.
OpDecorate %Ints ArrayStride 4
OpDecorate %Buffer Block
OpMemberDecorate %Buffer 0 Offset 0
OpDecorate %result DescriptorSet 0
OpDecorate %result Binding 0
OpDecorate %input DescriptorSet 0
OpDecorate %input Binding 1
%void = OpTypeVoid
%bool = OpTypeBool
%int = OpTypeInt 32 1
%float = OpTypeFloat 32
%Ints = OpTypeRuntimeArray %int
%Buffer = OpTypeStruct %Ints
%ToBuffer = OpTypePointer StorageBuffer %Buffer
%ToElement = OpTypePointer StorageBuffer %int
%ToLocal = OpTypePointer Function %int
%Main = OpTypeFunction %void
%Test = OpTypeFunction %int %int
%result = OpVariable %ToBuffer StorageBuffer
%input = OpVariable %ToBuffer StorageBuffer
%c0 = OpConstant %int 0
%c1 = OpConstant %int 1
%c2 = OpConstant %int 2
%c3 = OpConstant %int 3
%c4 = OpConstant %int 4
%c6 = OpConstant %int 6
%c7 = OpConstant %int 7
%c10 = OpConstant %int 10
%c100 = OpConstant %int 100
