// flags: --target-env=vulkan1.2
// check-not: OpCapability {{(Float16|Int16|Int8)$}}
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { f16vec4 halves; f16vec2 pair; int16_t narrow; uint8_t tiny; float wide; };
void main() {
  wide = float(halves) + float(narrow) + float(bool(tiny));
  pair = f16vec2(wide, 1);
  halves = f16vec4(pair, narrow, true);
  narrow = int16_t(tiny);
  tiny = uint8_t(3);
}
