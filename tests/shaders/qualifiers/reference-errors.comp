// flags: --target-env=vulkan1.2
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(buffer_reference) buffer Link { Link next; uint weight; uint tail[]; };
struct Ends { Link last; };
layout(push_constant) uniform Push { Link head; writeonly Link sink; readonly Ends ends; };
layout(binding = 0) uniform Open { vec4 rows[]; };

void plain(Link link) {}  // expect-note: declared here
void wide(coherent Link link) {}

void main() {
  readonly Link walker = head;
  walker = walker.next;
  walker.next.weight = 1u;
  walker.weight = 2u;  // expect-error: through a reference that is declared 'readonly'
  sink.weight = 3u;
  ends.last.weight = 4u;
  head.weight = sink.weight;  // expect-error: cannot read 'weight'
  coherent Link watched = head;
  wide(watched);
  plain(watched);                          // expect-error: this argument is 'coherent'
  head.weight = uint(head.tail.length());  // expect-error: carries no size
  head.weight = uint(rows.length());       // expect-error: in a uniform block has no 'length()'
}
