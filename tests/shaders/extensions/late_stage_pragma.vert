// The pragma wins over the file's extension, also for the macros before it.
// check: OpEntryPoint Fragment
// check: OpString "AB"
// check: Location 0
#version 330
#extension GL_EXT_debug_printf : require
#if !defined(GL_FRAGMENT_SHADER) || defined(GL_VERTEX_SHADER)
#error wrong stage
#endif
#pragma shader_stage(fragment)
void main() {
  gl_FragColor = vec4(1.0);
  debugPrintfEXT("\x41\x000042");
}
