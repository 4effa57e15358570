burnish_add_layer(driver glsl opt spirv)
