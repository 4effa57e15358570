/* Compiles a shader from memory, and writes the module to standard output. */
#include <burnish/burnish.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  const char* text = "#version 450\nvoid main() { gl_Position = vec4(SCALE); }\n";
  burnish_source source = {"example.vert", text, strlen(text), BURNISH_STAGE_VERTEX, BURNISH_STAGE_NONE};

  burnish_options* options = burnish_options_create();
  burnish_options_set(options, BURNISH_OPTION_OPTIMIZATION, BURNISH_OPTIMIZE_SPEED);
  burnish_options_define(options, "SCALE", "0.5");

  burnish_compiler* compiler = burnish_compiler_create();
  burnish_result* result = burnish_compile(compiler, options, &source, BURNISH_OUTPUT_SPIRV);
  int failed = burnish_result_status(result) != BURNISH_OK;
  fputs(burnish_result_messages(result), stderr);
  fwrite(burnish_result_data(result), 1, burnish_result_size(result), stdout);

  burnish_result_destroy(result);
  burnish_compiler_destroy(compiler);
  burnish_options_destroy(options);
  return failed;
}
