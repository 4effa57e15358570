burnish_add_layer(USES legalize)
