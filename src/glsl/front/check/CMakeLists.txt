burnish_add_layer(USES glsl/front/lower glsl/preprocess)
