cmake_policy(VERSION 3.21...3.25)

# burnish_add_shaders(TARGET SOURCES FILE... [LINK NAME] [EMBED HEADER] [OUTPUT_DIRECTORY FOLDER]
#                     [FLAGS FLAG...] [DEFINES MACRO...] [INCLUDE_DIRECTORIES FOLDER...])
# burnish_add_shaders(TARGET MANIFEST FILE EMBED HEADER ...)
# Compiles shaders before TARGET is built, and again when they or their includes change. See docs/reference/cmake.md.
function(burnish_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LINK;MANIFEST;EMBED;OUTPUT_DIRECTORY"
                        "SOURCES;FLAGS;DEFINES;INCLUDE_DIRECTORIES")
  if(arg_UNPARSED_ARGUMENTS OR NOT (arg_SOURCES OR arg_MANIFEST))
    message(FATAL_ERROR "burnish_add_shaders needs a target, then SOURCES or MANIFEST and the other keywords")
  endif()
  if(DEFINED arg_MANIFEST AND (arg_SOURCES OR DEFINED arg_LINK OR NOT DEFINED arg_EMBED))
    message(FATAL_ERROR "burnish_add_shaders: MANIFEST needs EMBED, and takes the place of SOURCES and LINK")
  endif()
  # A list may be empty, but a keyword without its one value would be lost.
  list(REMOVE_ITEM arg_KEYWORDS_MISSING_VALUES FLAGS DEFINES INCLUDE_DIRECTORIES)
  if(arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "burnish_add_shaders: ${arg_KEYWORDS_MISSING_VALUES} needs a value")
  endif()
  list(LENGTH arg_SOURCES count)
  set(linked_extension spv)
  if("-S" IN_LIST arg_FLAGS)
    set(linked_extension spvasm)
  endif()
  foreach(flag IN LISTS arg_FLAGS)
    if(flag MATCHES "^-(o|MF|MT|-header)")
      message(FATAL_ERROR "burnish_add_shaders names the outputs itself, so FLAGS cannot hold ${flag}")
    elseif(flag MATCHES "^--reflect=" AND count GREATER 1 AND NOT DEFINED arg_LINK)
      message(FATAL_ERROR "burnish_add_shaders: ${flag} needs LINK or one source")
    elseif(flag MATCHES "^--emit=(glsl|ir)$")
      set(linked_extension ${CMAKE_MATCH_1})
    endif()
  endforeach()
  if(NOT DEFINED arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY shaders)
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE folder)
  file(MAKE_DIRECTORY "${folder}")

  list(TRANSFORM arg_DEFINES PREPEND -D)
  set(flags ${arg_FLAGS} ${arg_DEFINES})
  foreach(include IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH include)
    list(APPEND flags "-I${include}")
  endforeach()
  if(DEFINED arg_MANIFEST)
    cmake_path(ABSOLUTE_PATH arg_MANIFEST NORMALIZE)
    _burnish_add_batch("${flags}" "${arg_MANIFEST}" "${folder}" "${folder}/${arg_EMBED}")
    _burnish_build_before(${target} "${folder}/${arg_EMBED}")
    target_include_directories(${target} PRIVATE "${folder}")
    return()
  endif()
  list(PREPEND flags -O)
  if(DEFINED arg_EMBED)
    list(APPEND flags -mfmt=c)
  endif()

  # Modules are named as seen from the folder.
  set(modules "")
  set(sources "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    list(APPEND sources "${source}")
    if(DEFINED arg_LINK)
      cmake_path(GET source EXTENSION LAST_ONLY stage)
      string(TOLOWER "${stage}" stage)
      string(REPLACE "." "${arg_LINK}/" module "${stage}")
      list(APPEND modules "${module}.${linked_extension}")
    else()
      cmake_path(GET source FILENAME name)
      if("${name}.spv" IN_LIST modules)
        message(FATAL_ERROR "burnish_add_shaders: two sources are named ${name}; give each an OUTPUT_DIRECTORY")
      endif()
      list(APPEND modules "${name}.spv")
      _burnish_add_rule("" "${flags}" "${source}" "${folder}/${name}.spv" "${folder}/${name}.spv")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES modules)
  list(TRANSFORM modules PREPEND "${folder}/" OUTPUT_VARIABLE outputs)
  if(DEFINED arg_LINK)
    _burnish_add_rule(link "${flags}" "${sources}" "${folder}/${arg_LINK}" "${outputs}")
  endif()

  _burnish_build_before(${target} "${outputs}")
  if(DEFINED arg_EMBED)
    _burnish_write_header("${folder}" "${arg_EMBED}" "${modules}")
    target_include_directories(${target} PRIVATE "${folder}")
  endif()
endfunction()

function(_burnish_build_before target outputs)
  if(NOT TARGET ${target})
    add_custom_target(${target} ALL)
  endif()
  string(MD5 key "${outputs}")
  string(SUBSTRING ${key} 0 8 key)
  add_custom_target(${target}_shaders_${key} DEPENDS ${outputs})
  add_dependencies(${target} ${target}_shaders_${key})
endfunction()

function(_burnish_add_batch flags manifest folder header)
  cmake_path(GET manifest FILENAME name)
  add_custom_command(
    OUTPUT "${header}"
    COMMAND burnish::command batch --default=-O ${flags} "${manifest}" -o "${folder}" "--header=${header}"
            -MF "${header}.d"
    DEPENDS burnish::command "${manifest}"
    DEPFILE "${header}.d"
    COMMENT "Compiling the shaders of ${name}"
    VERBATIM)
endfunction()

function(_burnish_add_rule command flags sources destination outputs)
  cmake_path(GET destination FILENAME name)
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND burnish::command ${command} ${flags} ${sources} -o "${destination}" -MD -MF "${destination}.d"
    DEPENDS burnish::command ${sources}
    DEPFILE "${destination}.d"
    COMMENT "Compiling shader ${name}"
    VERBATIM)
endfunction()

function(_burnish_write_header folder header modules)
  set(text "#pragma once\n#include <stdint.h>\n")
  foreach(module IN LISTS modules)
    string(MAKE_C_IDENTIFIER "${module}" array)
    string(APPEND text "static const uint32_t ${array}[] =\n#include \"${folder}/${module}\"\n;\n")
  endforeach()
  file(GENERATE OUTPUT "${folder}/${header}" CONTENT "${text}")
endfunction()
