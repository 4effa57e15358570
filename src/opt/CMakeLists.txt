burnish_add_layer(opt ir)
