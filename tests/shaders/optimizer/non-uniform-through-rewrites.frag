// flags: --target-env=vulkan1.2
// output: -O --emit=ir
// check-count: 4 sampled_image<f32 Dim2D> = Load %{{[0-9]+}} +NonUniform
// check-count: 4 CopyObject
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[];
layout(location = 0) flat in ivec4 k;
layout(location = 0) out vec4 colour;

int same(nonuniformEXT int index) { return index * 1; }

void main() {
  colour = texture(maps[(nonuniformEXT(k.x) + 0) / 1], vec2(0.5));
  colour += texture(maps[same(k.y)], vec2(0.5));
  int chosen = 0;
  if (k.z > 2) chosen = nonuniformEXT(k.z) / k.x;
  colour += texture(maps[chosen], vec2(0.5));
  int walks = 0;
  for (int i = 0; i < k.x; ++i) {
    colour += texture(maps[walks], vec2(0.5));
    walks = nonuniformEXT(k.w + i);
  }
}
