// flags: --target-env=vulkan1.0
// needs-new-validator: GL_AMD_shader_ballot
// check-count: 2 OpGroupFMinNonUniformAMD
// check-count: 1 OpGroupIAdd
// check-count: 1 OpExtInstImport "SPV_AMD_shader_ballot"
// check-count: 2 TimeAMD
// check-count: 1 SwizzleInvocationsMaskedAMD
// check-count: 1 MbcntAMD
// check-count: 1 CubeFaceIndexAMD
// check-count: 1 BuiltIn SubgroupSize
// check-count: 0 GroupNonUniformArithmetic
#version 460
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_gcn_shader : require
#extension GL_ARB_shader_ballot : require
layout(binding = 0) buffer Data { vec2 least; int sum; uint rank; uvec2 elapsed; float face; };
void main() {
  uvec2 start = unpackUint2x32(timeAMD());
  least = minInvocationsNonUniformAMD(least);
  sum = addInvocationsExclusiveScanAMD(swizzleInvocationsMaskedAMD(sum, uvec3(31, 0, 1))) + gl_SIMDGroupSizeAMD;
  rank = mbcntAMD(ballotARB(sum > 0) & gl_SubGroupLtMaskARB) + gl_SubGroupSizeARB;
  face = cubeFaceIndexAMD(least.xyx);
  elapsed = unpackUint2x32(timeAMD()) - start;
}
