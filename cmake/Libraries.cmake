# The libraries that applications link. Both export only the C interface.

add_library(burnish_shared SHARED $<TARGET_OBJECTS:burnish_api>)
target_link_libraries(burnish_shared PRIVATE burnish_driver)
set(exports ${PROJECT_SOURCE_DIR}/src/api/exports.map)
target_link_options(burnish_shared PRIVATE LINKER:--gc-sections LINKER:--version-script=${exports})
set_target_properties(burnish_shared PROPERTIES
  EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION 0 LINK_DEPENDS ${exports})

# The static library holds one object, linked from all layers, in which every other symbol is made local.
get_property(layers GLOBAL PROPERTY BURNISH_LAYERS)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
add_custom_command(
  OUTPUT burnish.o
  COMMAND ${CMAKE_LINKER} -r --force-group-allocation -o burnish.o
          --whole-archive $<TARGET_FILE:burnish_api> ${archives}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=burnish_* burnish.o
  DEPENDS burnish_api ${layers}
  VERBATIM)
add_library(burnish_static STATIC ${CMAKE_CURRENT_BINARY_DIR}/burnish.o)
# Naming the runtime lets a project that knows only C link it.
target_link_libraries(burnish_static INTERFACE stdc++ m)
set_target_properties(burnish_static PROPERTIES EXPORT_NAME burnish LINKER_LANGUAGE C)

foreach(library IN ITEMS burnish_shared burnish_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME burnish)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

set_target_properties(burnish PROPERTIES EXPORT_NAME command)
add_library(burnish::burnish ALIAS burnish_static)
add_library(burnish::shared ALIAS burnish_shared)
add_executable(burnish::command ALIAS burnish)
add_library(burnish::glslang ALIAS burnish_glslang)
add_library(burnish::shaderc ALIAS burnish_shaderc_static)

include(${CMAKE_CURRENT_LIST_DIR}/BurnishStandIns.cmake)
burnish_stand_in_for(GLOBAL ${BURNISH_STAND_IN_FOR})

# Called by one of these names, the command takes that program's flags.
foreach(name IN ITEMS glslc glslang glslangValidator spirv-opt)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/compat)
  file(CREATE_LINK ../burnish ${PROJECT_BINARY_DIR}/compat/${name} SYMBOLIC)
  list(APPEND BURNISH_PROGRAM_NAMES ${name})
endforeach()
