// flags: --target-env=vulkan1.1
#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_EXT_shader_quad_control : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_subgroup_extended_types_float16 : require
#extension GL_EXT_shader_subgroup_extended_types_int8 : require
#extension GL_EXT_shader_subgroup_extended_types_int16 : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
layout(local_size_x = 32) in;
layout(std430, binding = 0) buffer Data { vec4 p; uint lane; float sum; };

#define USE(call) sum += float(call)
#define SCANS(op, x) \
  USE(subgroup##op(x)); USE(subgroupInclusive##op(x)); USE(subgroupExclusive##op(x)); USE(subgroupClustered##op(x, 4))
#define MOVES(x) \
  USE(subgroupAllEqual(x)); USE(subgroupBroadcast(x, 1)); USE(subgroupBroadcastFirst(x)); \
  USE(subgroupShuffle(x, lane)); USE(subgroupShuffleXor(x, lane)); USE(subgroupShuffleUp(x, lane)); \
  USE(subgroupShuffleDown(x, lane)); USE(subgroupRotate(x, lane)); USE(subgroupClusteredRotate(x, lane, 8)); \
  USE(subgroupQuadBroadcast(x, 2)); USE(subgroupQuadSwapHorizontal(x)); USE(subgroupQuadSwapVertical(x)); \
  USE(subgroupQuadSwapDiagonal(x))
#define NUMBERS(x) MOVES(x); SCANS(Add, x); SCANS(Mul, x); SCANS(Min, x); SCANS(Max, x)
#define BITS(x) SCANS(And, x); SCANS(Or, x); SCANS(Xor, x)
#define INTEGERS(x) NUMBERS(x); BITS(x)

void main() {
  NUMBERS(p.x); NUMBERS(dvec2(p)); NUMBERS(f16vec3(p)); MOVES(bvec2(p)); BITS(bool(p));
  INTEGERS(ivec4(p)); INTEGERS(lane); INTEGERS(i8vec2(p)); INTEGERS(uint16_t(p)); INTEGERS(i64vec3(p));
  bool b = subgroupElect();
  uvec4 votes = subgroupBallot(b);
  USE(subgroupAll(b)); USE(subgroupAny(b)); USE(subgroupQuadAll(b)); USE(subgroupQuadAny(b));
  USE(anyInvocation(b)); USE(allInvocations(b)); USE(allInvocationsEqual(b));
  USE(subgroupInverseBallot(votes)); USE(subgroupBallotBitExtract(votes, lane)); USE(subgroupBallotBitCount(votes));
  USE(subgroupBallotInclusiveBitCount(votes)); USE(subgroupBallotExclusiveBitCount(votes));
  USE(subgroupBallotFindLSB(votes)); USE(subgroupBallotFindMSB(votes));
  subgroupBarrier(); subgroupMemoryBarrier(); subgroupMemoryBarrierBuffer(); subgroupMemoryBarrierImage();
  subgroupMemoryBarrierShared();
}
