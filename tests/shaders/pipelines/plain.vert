// The stages in this folder that share a name fit together. They are also the first inputs of the link fuzzer.
#version 450
struct Light { vec3 direction; float power; };
layout(binding = 0) uniform Frame { mat4 view; vec4 tints[4]; } frame;
layout(location = 0) in vec4 position;
layout(location = 0) out Surface { vec3 normal; flat ivec2 cell; mat2 turn; Light light; } surface;
layout(location = 6, component = 1) out vec2 texCoord;
layout(location = 7) noperspective out float weights[3];
layout(location = 10) out vec4 fixedColor;
invariant gl_Position;

void main() {
  gl_Position = frame.view * position;
  surface.normal = position.xyz;
  surface.cell = ivec2(position.zw);
  surface.turn = mat2(position);
  surface.light = Light(surface.normal, 2.0);
  texCoord = position.xy;
  for (int i = 0; i < 3; ++i) weights[i] = frame.tints[i].x;
  fixedColor = vec4(0.5);
}
