# One header for each fault of a driver. They are a layer of their own, so that any code that could meet one can ask.
burnish_add_layer(USES support)
