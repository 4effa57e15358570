burnish_add_layer(USES glsl/preprocess ALONE functions.cpp)
