/* Shows that the interface can be used from C. */
#include <burnish/burnish.h>
#include <string.h>

static void includeMain(void* userData, burnish_include* include) {
  const char* text = userData;
  burnish_include_provide(include, include->name, text, strlen(text));
}

burnish_result* compileFromC(void) {
  static char header[] = "void main() {}\n";
  const char* text = "#version 450\n#include <main.h>\n";
  burnish_source source = {"c.vert", text, strlen(text), BURNISH_STAGE_VERTEX, BURNISH_STAGE_NONE};
  burnish_compiler* compiler = burnish_compiler_create();
  burnish_options* options = burnish_options_create();
  burnish_options_set(options, BURNISH_OPTION_OPTIMIZATION, BURNISH_OPTIMIZE_SPEED);
  burnish_options_set_include_callback(options, includeMain, header);
  burnish_result* result = burnish_compile(compiler, options, &source, BURNISH_OUTPUT_SPIRV);
  burnish_options_destroy(options);
  burnish_compiler_destroy(compiler);
  return result;
}
