#include <string_view>

#include <fmt/core.h>
#include <md4c-html.h>

#include "compare/report/renderers.hpp"
#include "compare/report/wording.hpp"

namespace qs::compare {
namespace {

constexpr std::string_view page_opening = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>n-queens solvers compared</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
img { max-width: 100%; }
table { border-collapse: collapse; display: block; overflow-x: auto; margin: 1rem 0; }
th, td { border-bottom: 1px solid #ccc; padding: 0.2rem 0.6rem; }
td { font-variant-numeric: tabular-nums; white-space: nowrap; }
th:first-child { text-align: left; }
</style>
</head>
<body>
)";

// As images, the plots cannot clash with each other's element ids, as inline SVG would.
std::string data_address(const std::string& svg) {
    std::string address = "data:image/svg+xml,";
    for (const char character : svg) {
        const auto byte = static_cast<unsigned char>(character);
        const bool plain = byte >= ' ' && byte < 0x7f &&
                           std::string_view("%#&<>\"").find(character) == std::string_view::npos;
        address += plain ? std::string(1, character) : fmt::format("%{:02X}", byte);
    }
    return address;
}

}  // namespace

std::string to_html(const Document& document, const std::map<std::string, std::string>& pictures) {
    std::string page(page_opening);
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<std::string*>(to)->append(text, size);
    };
    const std::string& markdown = document.markdown();
    if (md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &page,
                MD_FLAG_TABLES | MD_FLAG_NOHTML, 0) != 0) {
        throw Error("cannot turn the report into HTML");
    }
    const auto source = [](const std::string& address) { return "src=\"" + address + '"'; };
    // No user's text can match, since md4c escapes its quotes.
    for (const auto& [link, svg] : pictures) {
        page = replaced(page, source(link), source(data_address(svg)));
    }
    return page + "</body>\n</html>\n";
}

}  // namespace qs::compare
