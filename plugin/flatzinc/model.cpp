#include "flatzinc/model.hpp"

#include <cerrno>
#include <cfenv>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "flatzinc/annotations.hpp"
#include "flatzinc/constraints.hpp"
#include "flatzinc/messages.hpp"

namespace qs::flatzinc {
namespace {

// Whether -a would list a solution once for several values of some variables. Gecode seeks only one
// completion of the variables that MiniZinc introduced, and splits floats only so far.
bool merges_solutions(const FlatZincSpace& space) {
    int variables = space.iv_aux.size() + space.bv_aux.size();
#ifdef GECODE_HAS_SET_VARS
    variables += space.sv_aux.size();
#endif
#ifdef GECODE_HAS_FLOAT_VARS
    variables += space.fv.size();
#endif
    return variables > 0;
}

}  // namespace

Model::Model(const Settings& settings, std::ostream& warnings)
    : interpreter_options_(static_cast<int>(settings.seed.value_or(0))) {
    if (settings.seed) engine_options_.seed = static_cast<std::uint64_t>(*settings.seed);
    engine_options_.algorithm = settings.algorithm;
    engine_options_.boards_only = settings.boards_only;

    read(settings.file, warnings);
    solutions_wanted_ =
        settings.solutions.value_or(settings.all_solutions || space_->optimises() ? 0 : 1);
    if (space_->failed()) return;  // Its variables may not all exist.

    Annotations annotations = take_annotations(*space_, warnings);
    exhaustive_ = !annotations.skip_solutions;
    space_->createBranchers(printer_, space_->solveAnnotations(), interpreter_options_, false,
                            warnings);
    // The interpreter's branchers include kinds that the engine does not know. Between them they
    // reach every solution, so a placement that they accept is a solution, and none is missed. But
    // if the queens are among the variables that they do not enumerate, two placements could print
    // alike.
    engine_options_.trust_branchers =
        exhaustive_ &&
        (space_->optimises() || solutions_wanted_ == 1 || !merges_solutions(*space_));
    // The search for a float optimum reads the variables that are not printed, too.
    if (!space_->has_float_objective()) space_->shrinkArrays(printer_);

    if (annotations.suggestions.empty()) return;
    space_->suggestions = std::move(annotations.suggestions);
    engine_options_.suggestions = [](Gecode::Space& copy) {
        return static_cast<ModelSpace&>(copy).suggestions;
    };
}

void Model::read(const std::string& file, std::ostream& warnings) {
    std::ifstream opened;
    if (file != "-") opened.open(file);
    if (file != "-" && (!opened || std::filesystem::is_directory(file))) {
        const int cause = opened ? EISDIR : errno;
        throw std::runtime_error("cannot read " + file + ": " + std::strerror(cause));
    }
    Gecode::Rnd random(static_cast<unsigned int>(interpreter_options_.seed()));
    space_ = std::make_unique<ModelSpace>(random);
    register_constraints();
    Definitions definitions;
    space_->definitions = &definitions;
    std::istream& in = file == "-" ? std::cin : opened;
    std::ostringstream complaints;
    const bool valid =
        Gecode::FlatZinc::parse(in, printer_, complaints, space_.get(), random) != nullptr;
    space_->definitions = nullptr;
    warnings << reworded_syntax(complaints.str());
    if (!valid) {
        throw std::runtime_error((file == "-" ? "the input" : file) + " is not valid FlatZinc");
    }
    space_->prepare_floats();
    if (!space_->failed()) std::move(definitions).break_circles(*space_);
}

std::string Model::text_of(const ModelSpace& solution) const {
    std::fesetround(FE_TONEAREST);  // Else Gecode's upward rounding reaches the last digit.
    std::ostringstream out;
    solution.print(out, printer_);
    std::string text = out.str();
    // Gecode writes 1e+20 as 1e+20.0, which MiniZinc cannot read.
    for (std::size_t at = 0; (at = text.find(".0", at + 1)) != std::string::npos;) {
        const std::size_t sign = text.find_last_not_of("0123456789", at - 1);
        if (text[sign - 1] == 'e' && (text[sign] == '+' || text[sign] == '-')) text.erase(at, 2);
    }
    return text;
}

std::unique_ptr<Gecode::Search::Cutoff> Model::restart_cutoff() const {
    if (interpreter_options_.restart() == Gecode::RM_NONE) return nullptr;
    // As in Gecode's solver, the first run stops at once, so that every other one is a restart,
    // which is when relax_and_reconstruct acts.
    return std::unique_ptr<Gecode::Search::Cutoff>(
        Gecode::Search::Cutoff::append(Gecode::Search::Cutoff::constant(0), 1,
                                       Gecode::Driver::createCutoff(interpreter_options_)));
}

}  // namespace qs::flatzinc
