burnish_add_layer(USES glsl/language ALONE directives.cpp expander.cpp expression.cpp lexer.cpp)
