target_sources(qs_gecode PRIVATE
    assembly.cpp
    brancher_kinds.cpp
    branchers.cpp
    coverage.cpp
    facts.cpp
    fitted_board.cpp
    grid.cpp
    guess_queens.cpp
    guess_rows.cpp
    matrix.cpp
    open_lines.cpp
    plain_board.cpp
    recognition.cpp
    statement.cpp
    unofficial.cpp
    weights.cpp
)
