// check: DepthGreater
#version 310 es
#extension GL_EXT_conservative_depth : require
precision highp float;
layout(depth_greater) out float gl_FragDepth;
void main() { gl_FragDepth = gl_FragCoord.z + 0.25; }
