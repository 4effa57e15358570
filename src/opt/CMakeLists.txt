burnish_add_layer(USES shader ALONE fold/identities.cpp)
