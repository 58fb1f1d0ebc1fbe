// The step that gives a tree its meaning. Every token is data, a label that agrees with the data,
// or a comment or title; anything else is refused with its place.
#pragma once

#include "formats/readers/grid.hpp"

namespace qs::formats {

// Values under their label: a statement of a line, a field of a record, or a cell of a table.
struct Field {
    Label label;
    Items values;
};

// What a row has in place of a bracket if it is a line, or one of several lists in a list.
constexpr char bare_line = 0;
constexpr char inner_list = 't';

class Reading {
public:
    explicit Reading(Boards& boards) : boards_(boards) {}

    // In lines.cpp.
    void read_text(Text& text);
    // Ends the open grid, and with `all` the collections too.
    void close(bool all = true);

private:
    // In rows.cpp.
    void add_row(Items cells, const Label& label, char bracket, std::uint64_t repeat = 1);
    bool add_rule(Items cells);
    Grid& collect(const Label& label, const Node& row, const Node& column, bool keyed = false);
    bool read_chess(const Node& word, Label label);

    // In values.cpp. Those that return a bool say whether they met data.
    bool read_fields(const std::vector<Field>& fields, const Label& outer);
    bool read_square(const std::vector<Field>& fields, Label label);
    bool read_field(Label label, Items values);
    bool read_scalar(const Node& value, Label label);
    void read_value(const Node& value, Label label);
    void read_items(Items items, Label label);
    void read_record(const Node& record, const Label& label);
    void read_call(const Node& call, Label label);

    // In lines.cpp. Those that return a bool say whether the line was theirs.
    void read_comment(Node& line);
    void read_line(Items line);
    bool read_bare_row(Items line);
    bool read_r_index(Items items);
    bool read_header(Items line);
    bool read_table_row(Items line);
    void read_title(Items items, const Label& last);
    [[nodiscard]] bool has_data() const {
        return !boards_.is_empty() || grid_.size > 0 || !collections_.empty();
    }

    Boards& boards_;
    Grid grid_;
    std::vector<Grid> collections_;  // Of squares that stand alone, as atoms do; one for each name.
    std::optional<Index> row_label_;  // Of the grid's last row.
    Label heading_;                   // What a line has left for the next, as "q =" does.
    std::vector<Label> header_;       // Of the table that may be going on.
    bool header_is_spaced_ = false;
    bool in_table_ = false;
    bool is_essence_ = false;
    std::optional<Position> stray_;  // The end of a line that is no statement, in a file of them.
};

// Splits a line or a record. A sign sets a value apart from its label, and so does being plainly
// data.
std::vector<Field> fields_of(Items items, char record_sign = 0);

bool is_chess_square(const Node& word);
bool is_fen(const Node& word);

}  // namespace qs::formats
