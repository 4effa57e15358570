; The decorations and declarations of a fragment shader with one float in and one out.
OpDecorate %in Location 0
OpDecorate %out Location 0
%void = OpTypeVoid
%uint = OpTypeInt 32 0
%float = OpTypeFloat 32
%ToInput = OpTypePointer Input %float
%ToOutput = OpTypePointer Output %float
%Main = OpTypeFunction %void
%in = OpVariable %ToInput Input
%out = OpVariable %ToOutput Output
%zero = OpConstant %float 0
%one = OpConstant %float 1
%three = OpConstant %float 3
