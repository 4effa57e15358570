// flags: --target-env=vulkan1.2
// check-count: 7 {{OpLoad .* Volatile.Aligned.MakePointerVisible}}
// check-count: 1 {{OpCooperativeMatrixLoadKHR .*MakePointerVisible}}
// check-count: 1 {{OpCooperativeMatrixStoreKHR .*MakePointerAvailable}}
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(buffer_reference) buffer Cells { float cells[]; };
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
  workgroupcoherent Cells block = Cells(plain);
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> tile;
  coopMatLoad(tile, block.cells, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(tile, block.cells, 256, 16, gl_CooperativeMatrixLayoutRowMajor);
}
