#version 460
#pragma shader_stage(compute)
layout(local_size_x = 1) in;
struct Pair { int first; int second; };
layout(constant_id = 0) const int kFactor = 2;
layout(std430, binding = 1) buffer Input { int five; };
layout(std430, binding = 0) buffer Result { int values[]; } renamed;
int counter = 10;
int doubled = five * 2;
int table[];
int local();
Pair swapped(Pair pair) { return Pair(pair.second, pair.first); }
void count(inout int by) { counter += by; }
void report() {
  table[4] = 8 + local();
  renamed.values[4] = table[1];
  renamed.values[5] = table[4];
}
