#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <stdio.h>

int main(void) {
  const glslang_input_t input = {
      .language = GLSLANG_SOURCE_GLSL,
      .stage = GLSLANG_STAGE_VERTEX,
      .client = GLSLANG_CLIENT_VULKAN,
      .client_version = GLSLANG_TARGET_VULKAN_1_0,
      .code = "#version 450\nvoid main() { gl_Position = vec4(0.5); }\n",
      .default_version = 100,
      .resource = glslang_default_resource(),
  };
  glslang_shader_t* shader = glslang_shader_create(&input);
  glslang_program_t* program = glslang_program_create();
  glslang_program_add_shader(program, shader);
  const int works = glslang_shader_preprocess(shader, &input) && glslang_shader_parse(shader, &input) &&
                    glslang_program_link(program, GLSLANG_MSG_DEFAULT_BIT);
  if (works) {
    glslang_program_SPIRV_generate(program, input.stage);
    fwrite(glslang_program_SPIRV_get_ptr(program), sizeof(unsigned), glslang_program_SPIRV_get_size(program), stdout);
  }
  fprintf(stderr, "%s%s", glslang_shader_get_info_log(shader), glslang_program_get_info_log(program));
  glslang_program_delete(program);
  glslang_shader_delete(shader);
  return !works;
}
