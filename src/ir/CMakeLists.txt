burnish_add_layer(USES legalize/quirks ALONE effects.cpp verify/type_rules.cpp)
