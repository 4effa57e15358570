// Each of the samples names its texture by an index that comes from nonuniformEXT in another way.
// flags: --target-env=vulkan1.2
// output: -O0 --emit=ir
// check-count: 16 {{sampled_image.* = Load .*NonUniform}}
// output: -O --emit=ir
// check-count: 16 {{sampled_image.* = Load .*NonUniform}}
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D atlas[];
layout(binding = 1) readonly buffer Tiles { ivec4 layers[8]; mat4 weights; };
layout(location = 0) flat in ivec4 id;
layout(location = 1) nonuniformEXT flat in Marked { int marked; };
layout(location = 0) out vec4 sum;

const int kShuffled[3] = {2, 0, 1};
nonuniformEXT int declared(int n);
int returned() { return nonuniformEXT(id.w) + 40; }
void written(nonuniformEXT out int n) { n = id.w * 50; }
int declared(int n) { return n * 7; }

#define SAMPLE(index) sum += texture(atlas[index], vec2(0.5))

void main() {
  sum = vec4(0.0);
  SAMPLE(nonuniformEXT(id.x) / id.y);
  SAMPLE(id.y % nonuniformEXT(id.x));
  SAMPLE(layers[nonuniformEXT(id.x)].z);
  SAMPLE(layers[0][nonuniformEXT(id.x)]);
  SAMPLE(int(weights[nonuniformEXT(id.x)].y));
  SAMPLE(kShuffled[nonuniformEXT(id.x)]);
  SAMPLE(nonuniformEXT(id).zy.x);
  SAMPLE(int(floor(nonuniformEXT(gl_FragCoord.x) * 0.25)));
  SAMPLE(nonuniformEXT(id.x > 3) ? 1 : 2);
  SAMPLE(nonuniformEXT(id.y > 3) && layers[1].x > 0 ? layers[2].x : 5);
  SAMPLE(int[](id.y, id.z)[nonuniformEXT(id.w)]);
  SAMPLE(marked);
  SAMPLE(declared(id.w));
  SAMPLE(returned());
  int out_;
  written(out_);
  SAMPLE(out_);
  float copy = nonuniformEXT(gl_FragCoord.y);
  SAMPLE(int(copy));
}
