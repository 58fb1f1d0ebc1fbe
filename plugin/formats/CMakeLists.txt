find_package(PkgConfig REQUIRED)
pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET cairo)
find_package(ZLIB REQUIRED)

add_library(qs_formats STATIC
    attacks.cpp
    board.cpp
    encoding.cpp
    input.cpp
    number_store.cpp
    output.cpp
    parameters.cpp
    placement_reader.cpp
    placement_writer.cpp
    problem_parameters.cpp
    problem_reader.cpp
    strings.cpp
    text.cpp
    pictures/chessboard.cpp
    pictures/density.cpp
    pictures/picture.cpp
    pictures/png.cpp
    pictures/svg.cpp
    readers/atoms.cpp
    readers/binary.cpp
    readers/boards.cpp
    readers/diagram_rows.cpp
    readers/diagrams.cpp
    readers/json.cpp
    readers/line_start.cpp
    readers/numbers.cpp
    readers/passage.cpp
    readers/table.cpp
)
target_link_libraries(qs_formats
    PUBLIC qs::core
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::Cairo ZLIB::ZLIB)
