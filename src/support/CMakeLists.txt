burnish_add_layer()
