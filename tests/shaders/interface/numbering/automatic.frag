// flags: -fauto-bind-uniforms -fauto-map-locations -fimage-binding-base 20 -fubo-binding-base 10
// output: -O0 --emit=ir
// check-count: 1 "fixedSampler" {{.*}}Binding 0
// check-count: 1 "used" {{.*}}Binding 1
// check-count: 1 "unused" {{.*}}Binding 2
// check-count: 1 "otherSet" {{.*}}Binding 0
// check-count: 1 "image" {{.*}}Binding 20
// check-count: 1 "shifted" {{.*}}Binding 13
// check-count: 1 "matrix" {{.*}}Location 2
// check-count: 1 "next" {{.*}}Location 4
// check-count: 1 "colour" {{.*}}Location 0
#version 450
uniform sampler2D unused;
uniform sampler2D used;
layout(set = 1) uniform sampler2D otherSet;
layout(binding = 0) uniform sampler2D fixedSampler;
layout(r32f) uniform image2D image;
layout(binding = 3) uniform Block { float value; } shifted;
in mat2 matrix;
layout(location = 1) in vec2 fixedInput;
in vec2 next;
out vec4 colour;
void main() { colour = texture(used, next); }
