// Five products reach a precise member, each in its own way, and the last does not.
// flags: --target-env=vulkan1.2
// check-count: 5 NoContraction
// output: -O0 -S
// check-count: 5 NoContraction
#version 460
#extension GL_EXT_buffer_reference : require
struct Edge { float loose; precise float exact; };
struct Fan { Edge edges[2]; };
struct Whole { precise Edge edge; };
layout(buffer_reference) buffer Sink { precise float exact; };
layout(push_constant) uniform Push { vec4 p; Sink sink; };
layout(binding = 0) buffer Result { Fan fan; Whole whole; Edge built; };

void square(out float result) { result = p.w * p.w; }

void main() {
  fan.edges[1].exact = p.x * p.y;
  whole.edge.loose = p.x * p.z;
  built = Edge(1.0, p.x * p.w);
  sink.exact = p.y * p.z;
  square(fan.edges[0].exact);
  fan.edges[0].loose = p.y * p.w;
}
