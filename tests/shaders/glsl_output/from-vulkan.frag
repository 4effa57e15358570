// output: -O --emit=glsl --glsl-version=300es --specialize=gain=4.0 --reflect=-
// check: "name": "albedo_nearest",
// check: "set": 1,
// check: "binding": 2,
// check: "sampler_set": 0,
// check: "sampler_binding": 3
// check: "name": "push_tint",
// check: "offset": 16
// check: #version 300 es
// check: layout(std140) uniform Scene {
// check: layout(row_major) mat2 turn;
// check: in vec2 varying3;
// check: flat in int varying4;
// check: layout(location = 1) out vec4 color;
// check: texture(albedo_nearest, scene.turn * varying3)
// check: texelFetch(albedo, ivec2(varying4), 0)
// check: * 4.0 + 3.0
// check-count: 0 push_unused
// output: -O0 --emit=glsl --glsl-version=450
// check: layout(std140, binding = 0) uniform Scene {
// check: layout(location = 3) in vec2 surface_uv;
// check: texture(albedo_nearest,
#version 450
layout(constant_id = 0) const float gain = 1.0;
layout(constant_id = 1) const float lift = 3.0;
layout(binding = 0) uniform Scene { layout(row_major) mat2 turn; } scene;
layout(set = 1, binding = 2) uniform texture2D albedo;
layout(binding = 3) uniform sampler nearest;
layout(push_constant) uniform Push {
  vec4 unused;
  vec4 tint;
} push;
layout(location = 3) in Surface {
  vec2 uv;
  flat int cell;
} surface;
layout(location = 1) out vec4 color;

vec4 shade(texture2D image, sampler filtering) {
  return texture(sampler2D(image, filtering), scene.turn * surface.uv);
}

#extension GL_EXT_samplerless_texture_functions : require
void main() {
  color = (shade(albedo, nearest) * push.tint + texelFetch(albedo, ivec2(surface.cell), 0)) * gain + lift;
}
