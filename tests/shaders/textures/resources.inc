// The textures of tests/support/textures.cpp. The digits of a texel say where it is:
//   10000 * element of the binding + 1000 * level + 100 * (layer or z) + 10 * y + x
// Green, blue and alpha add 0.25, 0.5 and 0.75. A signed texel is the negative of it, and a depth is 1/1024 of it.
// Samplers take the nearest texel and clamp. A comparison gives 1 if the reference is less than the depth.
layout(set = 1, binding = 0) uniform sampler2D plane;                    // 8 x 4, 3 levels
layout(set = 1, binding = 1) uniform sampler2DArray layers;              // 4 x 2, 3 layers, 2 levels
layout(set = 1, binding = 2) uniform samplerCube cube;                   // 2 x 2, 2 levels
layout(set = 1, binding = 3) uniform sampler3D volume;                   // 8 x 2 x 4, 2 levels
layout(set = 1, binding = 4) uniform sampler1D line;                     // 8, 2 levels
layout(set = 1, binding = 5) uniform samplerCubeArray cubes;             // 1 x 1, 2 cubes
layout(set = 1, binding = 6) uniform sampler2DShadow shadow;             // 4 x 4
layout(set = 1, binding = 7) uniform sampler2DArrayShadow shadowLayers;  // 4 x 4, 3 layers
layout(set = 1, binding = 8) uniform samplerCubeShadow shadowCube;       // 1 x 1
layout(set = 1, binding = 9) uniform isampler2D integers;                // 4 x 4, 2 levels
layout(set = 1, binding = 10) uniform sampler2D maps[4];                 // 4 x 4
layout(set = 1, binding = 11) uniform texture2D textures[4];             // 4 x 4, 2 levels
layout(set = 1, binding = 12) uniform texture2D depths;                  // 4 x 4
layout(set = 1, binding = 13) uniform sampler samplers[2];               // The second is linear and repeats.
layout(set = 1, binding = 14) uniform samplerShadow comparer;
layout(set = 1, binding = 15, rgba32f) uniform image2DArray colors;  // 4 x 2, 3 layers
layout(set = 1, binding = 16, r32ui) uniform uimage2D counts;        // 8 x 4
layout(set = 1, binding = 17, r32i) uniform iimage2D balances;       // 8 x 4
layout(set = 1, binding = 18) uniform samplerBuffer table;           // 6
layout(set = 1, binding = 19, r32ui) uniform uimageBuffer cells;     // 7

layout(std430, binding = 0) buffer Result { float results[]; };

int written = 0;
void put(float value) { results[written++] = value; }
void put(vec2 value) { put(value.x); put(value.y); }
void put(vec3 value) { put(value.xy); put(value.z); }
void put(vec4 value) { put(value.xy); put(value.zw); }

// References just under and just over the depth with these digits.
float under(float digits) { return (digits - 0.5) / 1024.0; }
float over(float digits) { return (digits + 0.5) / 1024.0; }
