// A document as one HTML page that needs no other file and has no script.
#pragma once

#include <map>
#include <string>

#include "compare/report/document.hpp"

namespace qs::compare {

// `pictures` holds the SVG of each plot, by its link.
std::string to_html(const Document& document, const std::map<std::string, std::string>& pictures);

}  // namespace qs::compare
