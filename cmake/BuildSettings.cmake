# How the project's own code is compiled. None of it reaches a project that links the libraries.

if(PROJECT_IS_TOP_LEVEL)
    get_property(qs_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(NOT CMAKE_BUILD_TYPE AND NOT qs_multi_config)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# Fused multiply-adds round differently, and a seed must give the same result on every CPU.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlapping copies in a plain "text" + std::string, and an uninitialised base
    # in an aggregate whose initialiser may throw.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(QS_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ takes the included source files for headers.
    add_compile_options(-Wno-subobject-linkage)
endif()
if(QS_SANITIZE)
    add_compile_options(-fsanitize=${QS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Gecode's iterators over propagators and branchers cast the bare head of a list to an actor.
    add_compile_options(-fno-sanitize=vptr)
    add_link_options(-fsanitize=${QS_SANITIZE})
endif()

# RBS and PBS delete the model if told not to clone it, which g++ suspects of any model on the stack.
function(qs_allow_meta_engines_on_the_stack target)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-free-nonheap-object>)
endfunction()

# Installed programs and shared libraries find each other wherever the prefix is moved.
if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
               OUTPUT_VARIABLE qs_programs_to_libraries)
    set(CMAKE_INSTALL_RPATH $ORIGIN $ORIGIN/${qs_programs_to_libraries})
endif()
# They also find a Gecode outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Option structs may gain fields in a minor release, which keeps the source compatible, not the ABI.
set(qs_library_version
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# Internal headers are included by their path below plugin/, as in "core/base/method.hpp".
include_directories(${PROJECT_SOURCE_DIR}/plugin)
