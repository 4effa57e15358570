// Each shape of texture at a given level. The point is texel (5, 2) of 8 x 4, and (2, 1) of 4 x 2.
// input: 0.6875 0.625 1.0
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { vec2 p; float one; };

void main() {
  put(textureLod(plane, p, 0.0));                        // result: 25.0 25.25 25.5 25.75
  put(textureLod(plane, p, one).x);                      // result: 1012.0
  put(textureLod(plane, p, 2.0).wy);                     // result: 2001.75 2001.25
  put(textureLod(plane, p, 7.0).x);                      // result: 2001.0
  put(texture(plane, p).x);                              // result: 25.0
  put(textureLod(layers, vec3(p, 2.0), 0.0).x);          // result: 212.0
  put(textureLod(layers, vec3(p, one), one).x);          // result: 1101.0
  put(textureLod(volume, vec3(p, 0.875), 0.0).x);        // result: 315.0
  put(textureLod(volume, vec3(p, 0.875), one).x);        // result: 1102.0
  put(textureLod(line, p.x, 0.0).x);                     // result: 5.0
  put(textureLod(line, p.x, one).x);                     // result: 1002.0
  put(textureLod(integers, p, 0.0).x);                   // result: -22.0
  put(textureLod(integers, p, one).x);                   // result: -1011.0
  // The faces are +x, -x, +y, -y, +z and -z.
  put(textureLod(cube, vec3(-one, -0.5, 0.5), 0.0).x);   // result: 111.0
  put(textureLod(cube, vec3(0.5, one, -0.5), 0.0).x);    // result: 201.0
  put(textureLod(cube, vec3(0.5, -0.5, -one), 0.0).x);   // result: 510.0
  put(textureLod(cube, vec3(0.0, 0.0, one), one).x);     // result: 1400.0
  put(textureLod(cubes, vec4(0, -one, 0, one), 0.0).x);  // result: 900.0
}
