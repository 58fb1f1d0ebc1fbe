// A FlatZinc file as a Gecode space, with the branchers that Gecode's own solver would give it.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>

#include <gecode/flatzinc.hh>

#include <qs/engine_options.hpp>

#include "flatzinc/model_space.hpp"
#include "flatzinc/settings.hpp"

namespace qs::flatzinc {

class Model {
public:
    // Throws std::runtime_error or one of Gecode's FlatZinc errors for a bad file.
    Model(const Settings& settings, std::ostream& warnings);

    [[nodiscard]] ModelSpace& space() { return *space_; }
    [[nodiscard]] const EngineOptions& engine_options() const { return engine_options_; }

    // How many solutions the settings ask of this model; 0 means all.
    [[nodiscard]] std::uint64_t solutions_wanted() const { return solutions_wanted_; }

    // False if the annotations ask for a search whose end proves nothing.
    [[nodiscard]] bool exhaustive() const { return exhaustive_; }

    // The sequence that the restart annotation asks for, or null if there is none.
    [[nodiscard]] std::unique_ptr<Gecode::Search::Cutoff> restart_cutoff() const;

    [[nodiscard]] std::string text_of(const ModelSpace& solution) const;

private:
    void read(const std::string& file, std::ostream& warnings);

    // Gecode's interpreter reads its seed from these, and writes the restart annotation into them.
    struct InterpreterOptions : Gecode::FlatZinc::FlatZincOptions {
        explicit InterpreterOptions(int seed) : FlatZincOptions("fzn-qs") { _seed.value(seed); }
    };

    InterpreterOptions interpreter_options_;
    Gecode::FlatZinc::Printer printer_;
    std::unique_ptr<ModelSpace> space_;
    EngineOptions engine_options_;
    std::uint64_t solutions_wanted_ = 1;
    bool exhaustive_ = true;
};

}  // namespace qs::flatzinc
