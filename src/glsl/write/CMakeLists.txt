burnish_add_layer(USES glsl/language text)
