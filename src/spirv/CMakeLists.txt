burnish_add_layer(spirv ir)
