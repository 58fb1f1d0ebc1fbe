target_sources(qs_gecode PRIVATE
    branchers.cpp
    numbering.cpp
    propagators.cpp
    recognition.cpp
    unofficial.cpp
)
