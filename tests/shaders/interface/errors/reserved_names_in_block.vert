#version 450
layout(binding = 0) uniform Bare { float gl_PointSize; };  // expect-error: are reserved
layout(binding = 1) uniform Named { float gl_Own; } named;  // expect-error: are reserved
layout(binding = 2) uniform Plain { float own; } gl_plain;  // expect-error: are reserved
void main() {}
