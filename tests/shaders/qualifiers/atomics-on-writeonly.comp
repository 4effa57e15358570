// result: 7 2
#version 460
layout(binding = 0) writeonly buffer Result { uint mask; uint before; };

void main() {
  atomicExchange(mask, 2u);
  before = atomicOr(mask, 5u);
}
