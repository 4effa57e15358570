burnish_add_layer(link opt)
