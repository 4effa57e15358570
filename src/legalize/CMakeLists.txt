burnish_add_layer(USES opt)
