// flags: --emit=glsl --glsl-version=450
// expect-warning@*: more than 1024 invocations
// expect-warning@*: more than 256 resources
#version 450
layout(local_size_x = 16, local_size_y = 128) in;
layout(binding = 0) uniform sampler2D layers[300];
layout(binding = 1) buffer Result { vec4 texel; };
void main() {
  texel = textureLod(layers[299], vec2(0.5), 0.0);
}
