burnish_add_layer(ir support)
