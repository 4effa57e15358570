#version 450
#pragma shader_stage(compute)
#extension GL_GOOGLE_include_directive : require
#include "references.h"
Particle second(Node node) { return node.next.particles[1]; }
