// flags: --target-env=opengl --emit=glsl
// output: -O
// check: texture2D(stack.layers[1].map, stack.layers[1].place + 0.5)
// check-count: 1 stack.layers[1].place.x
#version 100
precision mediump float;
struct Layer { vec2 place; sampler2D map; };
struct Stack { Layer layers[2]; };
uniform Stack stack;
vec4 shifted(Stack copy) {
  copy.layers[1].place += 0.5;
  return texture2D(copy.layers[1].map, copy.layers[1].place);
}
void main() { gl_FragColor = shifted(stack) * stack.layers[1].place.x; }
