add_library(qs_models STATIC
    completion.cpp
    family.cpp
    family_model.cpp
    queens.cpp
    side_constrained.cpp
    variants.cpp
    weighted.cpp
)
target_include_directories(qs_models PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(qs_models PUBLIC qs::core QsGecode::minimodel)
