burnish_add_layer(USES glsl/front/program glsl/write link spirv)
