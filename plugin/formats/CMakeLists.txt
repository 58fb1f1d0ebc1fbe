find_package(PkgConfig REQUIRED)
pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET cairo)
find_package(RapidJSON REQUIRED)
find_package(ZLIB REQUIRED)

add_library(qs_formats STATIC
    binary.cpp
    board.cpp
    output.cpp
    placement_writer.cpp
    reader.cpp
    text.cpp
    pictures/picture.cpp
    readers/boards.cpp
    readers/drawing.cpp
    readers/grid.cpp
    readers/json.cpp
    readers/lines.cpp
    readers/names.cpp
    readers/numbering.cpp
    readers/rows.cpp
    readers/tokeniser.cpp
    readers/tree.cpp
    readers/values.cpp
)
target_link_libraries(qs_formats
    PUBLIC qs::core
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::Cairo ZLIB::ZLIB)
target_include_directories(qs_formats SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS})
