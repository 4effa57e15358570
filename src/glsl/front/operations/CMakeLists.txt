burnish_add_layer(USES glsl/language ALONE functions.cpp)
