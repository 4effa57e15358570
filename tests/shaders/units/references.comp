// A buffer reference from a shared header is one type in both sources.
// flags: link %dir/references.inc
// check-count: 1 OpTypeForwardPointer
#version 450
#extension GL_GOOGLE_include_directive : require
#include "references.h"
void main() { head.particles[0] = second(head); }
