target_sources(qs_gecode PRIVATE
    branchers.cpp
    census.cpp
    numbering.cpp
    objective.cpp
    propagators.cpp
    reading.cpp
    recognition.cpp
    unofficial.cpp
)
