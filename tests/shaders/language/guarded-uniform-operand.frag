// The block may be unbound while the condition is false.
// output: -O0 -S
// check-count: 3 OpBranchConditional
#version 460
layout(binding = 0) uniform Fog { float start; } fog;
layout(push_constant) uniform Push { bool hasFog; float depth; };
layout(location = 0) out vec4 result;

void main() {
  result = vec4(hasFog && fog.start > 0.0, !hasFog || fog.start < 1.0, hasFog ? fog.start : 0.0, hasFog && depth > 0.0);
}
