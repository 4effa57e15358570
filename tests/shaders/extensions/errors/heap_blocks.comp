// flags: --target-env=vulkan1.3
#version 460
#extension GL_EXT_structured_descriptor_heap : require
layout(local_size_x = 1) in;
layout(buffer_type) buffer Cell { uint value; };
layout(buffer_type) buffer Named { uint other; } named;  // expect-error: without an instance name
layout(binding = 0) uniform Cell loose;                  // expect-error: 'Cell' cannot be 'uniform'
layout(binding = 1) buffer Data { uint moving; };
resourceheap uint lone;                                       // expect-error: can qualify only a block
layout(heap_offset = moving) resourceheap A { uint a; };      // expect-error: cannot write
layout(heap_offset = 1.5) resourceheap B { uint b; };         // expect-error: must be an integer
resourceheap C { sampler c; };                                // expect-error: cannot hold a 'sampler'
samplerheap D { texture2D d; };                               // expect-error: cannot hold a 'texture2D'
resourceheap E { uint e[]; uint after; };                     // expect-error: needs a size
resourceheap F { uint f; } several[2];                        // expect-error: cannot be an array
resourceheap G { layout(offset = 2) uint g; };                // expect-error: multiple of 4
resourceheap H { layout(descriptor_size = 8) uint h; };       // expect-error: cannot qualify
resourceheap Good { readonly Cell cell; uint rest[]; } good;
uint read(Cell cell) { return cell.value; }
void main() {
  read(good.cell);        // expect-error: cannot be passed
  good.rest[0] = 1u;      // expect-error: cannot write
  good.cell.value = 1u;   // expect-error: readonly
  good.rest.length();     // expect-error: not known
  Cell copy;              // expect-error: opaque
}
