// Each operation returns what the one before it left.
// input: 2 1
#version 450
#include "resources.inc"
layout(local_size_x = 1) in;
layout(std430, binding = 1) buffer Input { ivec2 at; };

void main() {
  put(imageAtomicAdd(counts, at, 3u));            // result: 12.0
  put(imageAtomicAdd(counts, at, 3u));            // result: 15.0
  put(imageAtomicAnd(counts, at, 3u));            // result: 18.0
  put(imageAtomicOr(counts, at, 10u));            // result: 2.0
  put(imageAtomicXor(counts, at, 3u));            // result: 10.0
  put(imageAtomicMin(counts, at, 0xffffffffu));   // result: 9.0
  put(imageAtomicMax(counts, at, 20u));           // result: 9.0
  put(imageAtomicExchange(counts, at, 5u));       // result: 20.0
  put(imageAtomicCompSwap(counts, at, 6u, 5u));   // result: 5.0
  put(imageAtomicCompSwap(counts, at, 5u, 40u));  // result: 5.0
  imageAtomicAdd(counts, at, 1u);
  put(imageLoad(counts, at).x);                   // result: 41.0

  // Compared without their signs, these would go the other way.
  put(imageAtomicMin(balances, at, 4));           // result: -12.0
  put(imageAtomicMax(balances, at, 4));           // result: -12.0
  put(imageLoad(balances, at).x);                 // result: 4.0

  put(imageAtomicAdd(cells, at.x, 30u));          // result: 2.0
  put(imageLoad(cells, at.x).x);                  // result: 32.0
}
