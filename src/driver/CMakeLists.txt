burnish_add_layer(driver glsl link opt spirv)
