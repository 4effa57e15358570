#extension GL_EXT_buffer_reference : require
struct Particle { vec4 position; };
layout(buffer_reference) buffer Node { Node next; Particle particles[]; };
layout(push_constant) uniform Push { Node head; };
Particle second(Node node);
