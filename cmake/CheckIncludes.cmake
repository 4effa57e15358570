# The script that refuses an #include in the folder SOURCE/LAYER which leads neither into it nor into one of BELOW.
cmake_minimum_required(VERSION 3.25)

set(allowed ${LAYER} ${BELOW})
list(JOIN allowed "|" allowed)
file(GLOB_RECURSE files RELATIVE ${SOURCE} ${SOURCE}/${LAYER}/*.cpp ${SOURCE}/${LAYER}/*.h ${SOURCE}/${LAYER}/*.inc)
foreach(file IN LISTS files)
  file(STRINGS ${SOURCE}/${file} includes REGEX "^#include \"")
  list(FILTER includes EXCLUDE REGEX "\"(${allowed})(/[a-z0-9_/]+)?\\.(h|hpp|inc)\"")
  foreach(include IN LISTS includes)
    message(SEND_ERROR "src/${file}: ${include} names a layer that src/${LAYER} does not use")
  endforeach()
endforeach()
