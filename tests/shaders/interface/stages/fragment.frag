// output: -O0 -S
// check-count: 1 OriginUpperLeft
// check-count: 1 DepthGreater
// check-count: 1 DepthReplacing
// check-count: 1 0 Location 2
// check-count: 1 2 Location 10
// check-count: 1 1 Flat
// output: -O0 --emit=ir
// check-count: 1 "gl_SampleID" {{.*}}Flat
// check-count: 1 "upper" {{.*}}Component 2
// check-count: 1 "second" {{.*}}Index 1
// check-count: 1 "previous" {{.*}}InputAttachmentIndex 3
#version 450
layout(location = 0) noperspective in vec2 lower;
layout(location = 0, component = 2) noperspective in vec2 upper;
layout(location = 2) in Block { vec4 a; layout(location = 8) flat dvec4 b; vec4 c; };
layout(location = 0) out vec4 first;
layout(location = 0, index = 1) out vec4 second;
layout(depth_greater) out float gl_FragDepth;
layout(input_attachment_index = 3, binding = 0) uniform subpassInput previous;
void main() {
  first = vec4(lower, upper) + c + subpassLoad(previous);
  gl_FragDepth = gl_SampleID;
}
