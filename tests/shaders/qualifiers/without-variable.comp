#version 460
layout(std140) struct Pair { int first, second; };  // expect-warning: no variable is declared
void reset(out sampler2D map) {}                    // expect-error: cannot be 'out'
void main() {}
