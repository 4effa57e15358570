burnish_add_layer(support)
