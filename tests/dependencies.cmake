# Fails on an #include that crosses a boundary the wrong way: cmake -P tests/dependencies.cmake
cmake_minimum_required(VERSION 3.21)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# Each part, and what it may include apart from itself and the rest of the standard library. A file
# belongs to the longest path that fits, and plugin/ is left out of paths. A part may name only
# parts that stand above it, so there can be no cycle. Besides parts, it may name:
#   gecode     Gecode's documented headers, and those of ours that include them
#   internals  Gecode's other headers, which change from release to release
#   io         streams, files and libraries other than Gecode
set(table
    "include:               gecode io"
    "core/base:             include"
    "core/classic:          include core/base"
    "core/fast:             include core/base"
    "core/completion:       include core/base"
    "core/exact:            include core/base"
    "core/count:            include core/base core/completion core/exact"
    "core/model:            include core/base"
    "core/detect:           include core/base core/model"
    "core/swaps:            include core/base core/model core/detect"
    "core/schedule:         include core/base"
    "core:                  include core/*"
    "engine/long_views.hpp: include core/base gecode"
    "engine/constraints:    include core/base engine/long_views.hpp gecode internals io"
    "engine/read:           include core/base core/model core/detect engine/* gecode internals io"
    "engine:                include core core/* engine/* gecode io"
    "formats/strings.hpp:   include"
    "formats:               include core formats/* io"
    "support:               formats/strings.hpp io"
    "cli:                   include core core/* formats formats/* support io"
    "flatzinc:              include gecode io"
    "models:                include gecode io"
    "examples:              include models support gecode io")

set(parts "")
foreach(row IN LISTS table)
    string(REGEX MATCHALL "[^: ]+" names "${row}")
    list(POP_FRONT names part)
    set(allowed_in_${part} ${part})
    foreach(name IN LISTS names)
        set(named ${parts} gecode internals io)
        string(REPLACE "*" ".*" pattern "^${name}$")
        list(FILTER named INCLUDE REGEX ${pattern})
        if(NOT named)
            message(FATAL_ERROR "${part} names ${name}, which does not stand above it in the table")
        endif()
        list(APPEND allowed_in_${part} ${named})
    endforeach()
    list(APPEND parts ${part})
endforeach()

# A file that the table does not cover is a part of its own, which none may include.
function(part_of file result)
    file(RELATIVE_PATH path ${root} ${file})
    string(REGEX REPLACE "^plugin/" "" path ${path})
    while(NOT path IN_LIST parts AND path MATCHES "/")
        cmake_path(GET path PARENT_PATH path)
    endwhile()
    set(${result} ${path} PARENT_SCOPE)
endfunction()

function(includes_of file result)
    set(directive "^ *# *include *[<\"]([^>\"]+)[>\"].*")
    file(STRINGS ${file} headers REGEX ${directive})
    list(TRANSFORM headers REPLACE ${directive} "\\1")
    set(${result} ${headers} PARENT_SCOPE)
endfunction()

# The names in the table that a file needs in order to include that header.
function(needs_of file header result)
    set(needs "")
    cmake_path(GET file PARENT_PATH folder)
    find_file(ours ${header} PATHS ${folder} ${root}/plugin/include ${root}/plugin ${root}
              ${root}/comparisons NO_DEFAULT_PATH NO_CACHE)
    if(ours)
        part_of(${ours} needs)
        if(needs STREQUAL "include")
            includes_of(${ours} nested_headers)
            foreach(nested IN LISTS nested_headers)
                unset(ours)
                needs_of(${root}/plugin/include/qs/ ${nested} nested_needs)
                list(APPEND needs ${nested_needs})
            endforeach()
        endif()
    elseif(header MATCHES "^gecode/([a-z]+|flatzinc/registry)\\.hh$")
        set(needs gecode)
    elseif(header MATCHES "^gecode/")
        set(needs internals)
    elseif(header MATCHES "^(iostream|[iof]stream|cstdio|filesystem)$|[/.]" AND
           NOT header MATCHES "^(immintrin|sys/mman)\\.h$")
        set(needs io)
    endif()
    set(${result} ${needs} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE files ${root}/plugin/*.?pp ${root}/models/*.?pp ${root}/examples/*.?pp)
foreach(file IN LISTS files)
    part_of(${file} part)
    includes_of(${file} headers)
    foreach(header IN LISTS headers)
        needs_of(${file} ${header} needs)
        list(REMOVE_ITEM needs "" ${allowed_in_${part}})
        if(needs)
            list(GET needs 0 need)
            message(SEND_ERROR "${file} includes ${header}, but ${part} may not use ${need}")
        endif()
    endforeach()
endforeach()
