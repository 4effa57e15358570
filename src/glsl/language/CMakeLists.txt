burnish_add_layer(USES shader
  ALONE builtin_table.cpp constants.cpp extensions.cpp function_table.cpp image_signatures.cpp language.cpp
        layout_ids.cpp legacy_textures.cpp opengl_types.cpp qualifiers.cpp type_names.cpp)
