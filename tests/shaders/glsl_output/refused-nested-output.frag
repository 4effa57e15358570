// flags: --emit=glsl --glsl-version=310es
#version 450
layout(location = 0) out vec4 layers[2][2];  // expect-error: arrays or structs inside each other cannot be written
void main() { layers[1][0] = vec4(1.0); }
