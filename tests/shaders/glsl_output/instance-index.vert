// Vulkan's index counts from the draw's first instance, and gl_InstanceID from zero.
// output: -O --emit=glsl --glsl-version=460
// check: (gl_InstanceID + gl_BaseInstance) * 3
// output: -O --emit=glsl --glsl-version=330 --minify
// check: #if defined(GL_ARB_shader_draw_parameters)
// check: #define burnish_BaseInstance gl_BaseInstanceARB
// check: #else
// check: uniform int burnish_BaseInstance;
// check: (gl_InstanceID+burnish_BaseInstance)*3
// output: -O --emit=glsl --glsl-version=300es
// check-not: #if
// check: uniform int burnish_BaseInstance;
#version 450
void main() { gl_Position = vec4(gl_InstanceIndex * 3); }
