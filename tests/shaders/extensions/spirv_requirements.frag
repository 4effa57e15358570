// Only an instruction that is used brings its requirements.
// check: OpCapability ShaderClockKHR
// check-not: Groups
// check: OpExecutionMode {{.*}} EarlyFragmentTests
// check: UserSemantic "tint"
#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(9);
spirv_instruction(extensions = ["SPV_KHR_shader_clock"], capabilities = [5055], id = 5056) uvec2 now(int scope);
spirv_instruction(capabilities = [18], id = 261) bool unused(int scope, bool value);
layout(location = 0) spirv_decorate_string(extensions = ["SPV_GOOGLE_hlsl_functionality1"], 5635, "tint") out uvec2 time;
void main() { time = now(3); }
