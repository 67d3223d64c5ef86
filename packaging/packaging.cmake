# What packs and standalone games need from the build, and installing the engine.
include(GNUInstallDirs)

# libzip is loaded by name when it is first needed (see src/assets/libzip.h), so it is not linked.
troupe_find(LIBZIP libzip-dev libzip>=1.7)
find_library(TROUPE_LIBZIP zip HINTS ${LIBZIP_LIBRARY_DIRS} REQUIRED)
file(REAL_PATH "${TROUPE_LIBZIP}" libzip_file)
string(REGEX MATCH "libzip\\.so\\.[0-9]+" libzip_name "${libzip_file}")
if(NOT libzip_name)
    message(FATAL_ERROR "${libzip_file} is not a shared library with a version in its name.")
endif()
target_include_directories(troupe SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIRS})
target_link_libraries(troupe PUBLIC ${CMAKE_DL_LIBS})
set_property(SOURCE src/assets/libzip.c src/tools/pack/standalone.c APPEND PROPERTY
    COMPILE_DEFINITIONS TROUPE_LIBZIP="${libzip_name}"
                        TROUPE_TRIPLET="${CMAKE_LIBRARY_ARCHITECTURE}")

# The licences of what is compiled into the executable, which has to carry them itself.
set(licenses "${PROJECT_BINARY_DIR}/licenses")
configure_file(LICENSE "${licenses}/troupe.txt" COPYONLY)

# Takes a licence from the end of a header, where it starts with `first_words`.
function(troupe_license_from_header name header first_words)
    find_file(${name}_header ${header} HINTS ${ARGN} REQUIRED)
    set(header_path "${${name}_header}")
    file(READ "${header_path}" text)
    string(FIND "${text}" "${first_words}" start REVERSE)
    if(start EQUAL -1)
        message(FATAL_ERROR "${header_path} has no licence that starts with '${first_words}'.")
    endif()
    string(SUBSTRING "${text}" ${start} -1 text)
    string(REGEX REPLACE "\n[-*\n]*\\*/.*" "\n" text "${text}")
    string(REGEX REPLACE "\n\\* ?" "\n" text "${text}")
    file(CONFIGURE OUTPUT "${licenses}/${name}.txt" CONTENT "${text}" @ONLY)
endfunction()
troupe_license_from_header(lua lua.h "Copyright (C) 1994" ${LUA_INCLUDE_DIRS})
troupe_license_from_header(stb stb_textedit.h "This software is available under"
                           ${STB_INCLUDE_DIRS})

find_file(TROUPE_FONT_LICENSE NAMES copyright LICENSE NO_DEFAULT_PATH
    PATHS /usr/share/doc/fonts-dejavu-core /usr/share/licenses/dejavu-sans-fonts
          /usr/share/licenses/ttf-dejavu
    DOC "The licence of TROUPE_FONT")
if(TROUPE_FONT_LICENSE)
    configure_file("${TROUPE_FONT_LICENSE}" "${licenses}/font.txt" COPYONLY)
else()
    message(WARNING "Standalone games will lack the licence of the built-in font. "
                    "Name its file with -DTROUPE_FONT_LICENSE=FILE.")
endif()

# Box2D 3.1 is usually a static library, and its headers only name their licence.
if(box2d_VERSION VERSION_GREATER_EQUAL 3)
    set(TROUPE_BOX2D_LICENSE "" CACHE FILEPATH "The LICENSE file of Box2D 3.1")
    if(TROUPE_BOX2D_LICENSE)
        configure_file("${TROUPE_BOX2D_LICENSE}" "${licenses}/box2d.txt" COPYONLY)
    else()
        message(STATUS "For standalone games, name Box2D's licence: -DTROUPE_BOX2D_LICENSE=FILE")
    endif()
endif()

file(RELATIVE_PATH licenses_from_source "${PROJECT_SOURCE_DIR}" "${licenses}")
troupe_embed(troupe BUILT_IN_LICENSES "${licenses_from_source}")
troupe_embed(troupe STANDALONE_FILES packaging/standalone)

include(${CMAKE_CURRENT_LIST_DIR}/install.cmake)
