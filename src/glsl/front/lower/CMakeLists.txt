burnish_add_layer(USES glsl/front/declare)
