// Without the Vulkan memory model, such accesses go to a copy of the block that has the decorations.
// flags: --target-env=vulkan1.2
// check-count: 7 {{OpLoad .* Volatile.Aligned}}
// check-count: 1 {{OpMemberDecorate .* 0 Volatile}}
// check-count: 2 {{OpMemberDecorate .* 0 Coherent}}
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_KHR_memory_scope_semantics : require
layout(buffer_reference) buffer Ticket { uint serving; };
struct Queue { volatile Ticket ticket; };
layout(push_constant) uniform Push { Ticket plain; volatile Ticket pushed; };
layout(binding = 0) buffer Result { uint total; };

volatile Ticket watched() { return plain; }
uint twice(volatile Ticket ticket) { return ticket.serving - ticket.serving; }

void main() {
  volatile Ticket local[2] = {plain, plain};
  Queue queue = Queue(plain);
  uint sum = twice(plain) + watched().serving + queue.ticket.serving + pushed.serving;
  total = sum + (local[total] + 1).serving + (total > 0u ? local[0] : plain).serving + plain.serving;
  coherent Ticket shared_ = plain;
  atomicAdd(shared_.serving, 1u);
}
