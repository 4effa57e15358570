#version 450
struct S { float x; };
in float a;                                        // expect-error: needs 'layout(location = N)'
layout(location = 0) in int b;                     // expect-error: must be 'flat'
layout(location = 1) in bool c;                    // expect-error: cannot have the type 'bool'
layout(location = 5, component = 2) in vec3 h;     // expect-error: does not fit in the components
layout(location = 6, component = 1) flat in double i;  // expect-error: component 0 or 2
layout(location = 7, component = 1) in S j;        // expect-error: needs a scalar, a vector
layout(location = 8) in sampler2D l;               // expect-error: opaque
layout(location = 0) out mat2 m;                   // expect-error: cannot have the type 'mat2'
layout(location = 2) flat out vec4 n;              // expect-error: 'flat' cannot qualify an output
layout(location = 3) out O { vec4 o; };            // expect-error: cannot have 'out' blocks
void main() {}
