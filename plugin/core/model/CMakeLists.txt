target_sources(qs_core PRIVATE model.cpp)
