burnish_add_layer(USES support ALONE effects.cpp verify/type_rules.cpp)
