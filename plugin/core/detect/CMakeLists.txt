target_sources(qs_core PRIVATE
    board.cpp
    branching.cpp
    detectors/matrix.cpp
    detectors/named_queens.cpp
    detectors/queens_constraint.cpp
    detectors/row_variables.cpp
    detectors/three_distinct.cpp
    grid.cpp
    outline.cpp
    pairs.cpp
    rows/assembly.cpp
    rows/coverage.cpp
    rows/guess_queens.cpp
    rows/guess_rows.cpp
    rows/statement.cpp
    weights.cpp
)
