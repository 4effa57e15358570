burnish_add_layer(USES ir)
