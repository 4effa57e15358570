burnish_add_layer(glsl support ir)
