cmake_minimum_required(VERSION 3.20)
project(Troupe VERSION 0.1.0 LANGUAGES C)

option(TROUPE_TESTS "Build the tests, if what they need is installed" ON)
option(TROUPE_REQUIRE_TESTS "Fail if something that the tests need is missing" OFF)
option(TROUPE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(TROUPE_FUZZ "Build the fuzz targets with clang's libFuzzer; implies TROUPE_SANITIZE" OFF)
option(TROUPE_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would make positions, and so replays, differ from one processor to the next.
# The other two change no result, and let loops over floats be vectorised.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
if(TROUPE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(TROUPE_SANITIZE OR TROUPE_FUZZ)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -g -O1 -UNDEBUG)
    add_compile_definitions(TROUPE_SANITIZE)
    add_link_options(-fsanitize=address,undefined)
endif()

add_library(troupe_warnings INTERFACE)
target_compile_options(troupe_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wno-format-nonliteral -Wundef -Wvla
    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes;-Wwrite-strings>"
    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation> # Messages are cut to fit on purpose.
    $<$<BOOL:${TROUPE_WERROR}>:-Werror>)

include(third_party/libraries.cmake)
include(third_party/font.cmake)
include(third_party/box2d.cmake)

# Everything but main(), so that the unit tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/app/main\\.c$")
add_library(troupe STATIC ${sources} ${TROUPE_FONT_SOURCE})
include(cmake/embed.cmake)
troupe_embed(troupe SUPPORT_FILES support)
troupe_embed(troupe EDITOR_SCRIPTS src/editor/lua)
target_include_directories(troupe PUBLIC include)
target_compile_definitions(troupe PUBLIC _DEFAULT_SOURCE TROUPE_VERSION="${PROJECT_VERSION}"
                           TROUPE_BOX2D_DESCRIPTION="${TROUPE_BOX2D_DESCRIPTION}")
target_link_libraries(troupe PUBLIC troupe_libraries troupe_box2d troupe_warnings)

add_executable(engine src/app/main.c)
target_link_libraries(engine PRIVATE troupe)
include(packaging/packaging.cmake)

if(TROUPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
