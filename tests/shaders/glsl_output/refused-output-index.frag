// flags: --emit=glsl --glsl-version=300es
#version 450
layout(location = 0) flat in int layer;
layout(location = 0) out vec4 layers[2];
void main() {
  layers[layer] = vec4(1.0);  // expect-error: an index of fragment outputs that is not constant cannot be written
}
