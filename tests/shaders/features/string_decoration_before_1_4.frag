// check: OpExtension "SPV_GOOGLE_hlsl_functionality1"
#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_decorate_string(5635, "TARGET") layout(location = 0) out vec4 colour;
void main() { colour = vec4(1); }
