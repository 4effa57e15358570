add_library(burnish_shaderc_static STATIC)
burnish_build_stand_in(burnish_shaderc_static)
set_target_properties(burnish_shaderc_static PROPERTIES EXPORT_NAME shaderc OUTPUT_NAME burnish_shaderc)

add_library(burnish_shaderc SHARED)
burnish_build_on_api(burnish_shaderc)
target_include_directories(burnish_shaderc PRIVATE ${PROJECT_SOURCE_DIR}/compat/include)
# The application may bring an older C++ runtime of its own.
burnish_link_statically(burnish_shaderc -static-libstdc++)
target_link_options(burnish_shaderc PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(burnish_shaderc PROPERTIES
  OUTPUT_NAME shaderc
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/compat
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
