/// \file
/// The search engines that stand where Gecode::DFS and Gecode::BAB stood.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include <gecode/search.hh>

#include <qs/engine_options.hpp>

/// \cond
// Declared here, since <gecode/driver.hh> would bring in Gist and Qt.
namespace Gecode::Driver {
template <class BaseSpace>
class ScriptBase;
template <class Engine>
class GistEngine;
}  // namespace Gecode::Driver
/// \endcond

namespace qs {

/// \cond
namespace detail {

template <class BaseSpace>
constexpr bool is_script(const Gecode::Driver::ScriptBase<BaseSpace>* /*model*/) {
    return true;
}
constexpr bool is_script(const void* /*model*/) { return false; }

// All state lives here, because Gecode's meta-engines keep this and destroy the typed wrapper.
class Engine : public Gecode::Search::Engine {
public:
    [[nodiscard]] virtual Report report() const = 0;
};

// Without `options`, the model's own apply. Unless `held_to` is automatic, it overrides theirs.
Engine* make_engine(Gecode::Space* model, const Gecode::Search::Options& search,
                    const EngineOptions* options, Algorithm held_to, bool best,
                    bool script = false);

class Builder : public Gecode::Search::Builder {
public:
    Builder(const Gecode::Search::Options& search, std::optional<EngineOptions> chosen,
            bool optimises)
        : Gecode::Search::Builder(search, optimises), chosen_(std::move(chosen)) {}

    Gecode::Search::Engine* operator()(Gecode::Space* model) const override {
        return make_engine(model, opt, chosen_ ? &*chosen_ : nullptr, Algorithm::automatic, b);
    }

private:
    std::optional<EngineOptions> chosen_;
};

}  // namespace detail
/// \endcond

/// What all the engines offer, beside next(), stopped() and statistics() from Gecode.
template <class T, Algorithm HeldTo, bool Best>
class BasicEngine : public Gecode::Search::Base<T> {
public:
    /// Whether each solution is better than the one before.
    static constexpr bool best = Best;

    /// Searches the model with the options that it carries (see Configured), or the defaults. As
    /// with Gecode's engines, the model is cloned unless `search.clone` is false; then the engine
    /// owns it.
    explicit BasicEngine(T* model,
                         const Gecode::Search::Options& search = Gecode::Search::Options::def)
        : Gecode::Search::Base<T>(detail::make_engine(model, search, nullptr, HeldTo, Best,
                                                      detail::is_script(model))) {}

    /// Searches the model with these options. Throws std::invalid_argument if they are malformed.
    BasicEngine(T* model, const Gecode::Search::Options& search, const EngineOptions& options)
        : Gecode::Search::Base<T>(detail::make_engine(model, search, &options, HeldTo, Best,
                                                      detail::is_script(model))) {}

    /// What was recognised, which phase found the latest solution, and the work so far.
    [[nodiscard]] Report report() const {
        return static_cast<const detail::Engine*>(this->e)->report();
    }
};

/// Stands where Gecode::DFS stood and yields the same solutions, by the best method for the model.
template <class T>
class QS : public BasicEngine<T, Algorithm::automatic, false> {
public:
    using BasicEngine<T, Algorithm::automatic, false>::BasicEngine;
};

/// QS with its local search held to QS1.
template <class T>
class QS1 : public BasicEngine<T, Algorithm::qs1, false> {
public:
    using BasicEngine<T, Algorithm::qs1, false>::BasicEngine;
};

/// QS with its local search held to QS2.
template <class T>
class QS2 : public BasicEngine<T, Algorithm::qs2, false> {
public:
    using BasicEngine<T, Algorithm::qs2, false>::BasicEngine;
};

/// QS with its local search held to QS3.
template <class T>
class QS3 : public BasicEngine<T, Algorithm::qs3, false> {
public:
    using BasicEngine<T, Algorithm::qs3, false>::BasicEngine;
};

/// QS with its local search held to QS4.
template <class T>
class QS4 : public BasicEngine<T, Algorithm::qs4, false> {
public:
    using BasicEngine<T, Algorithm::qs4, false>::BasicEngine;
};

/// Stands where Gecode::BAB stood: each solution is better than the one before, by the model's
/// constrain(), and the last one is optimal unless the engine was stopped.
template <class T>
class QSBAB : public BasicEngine<T, Algorithm::automatic, true> {
public:
    using BasicEngine<T, Algorithm::automatic, true>::BasicEngine;
};

/// \cond
// Gecode's engines deduce T from their constructors, which inherited ones cannot do.
template <class T, class... Rest>
QS(T*, const Rest&...) -> QS<T>;
template <class T, class... Rest>
QS1(T*, const Rest&...) -> QS1<T>;
template <class T, class... Rest>
QS2(T*, const Rest&...) -> QS2<T>;
template <class T, class... Rest>
QS3(T*, const Rest&...) -> QS3<T>;
template <class T, class... Rest>
QS4(T*, const Rest&...) -> QS4<T>;
template <class T, class... Rest>
QSBAB(T*, const Rest&...) -> QSBAB<T>;
/// \endcond

/// Like Gecode::dfs: the first solution, which the caller owns, or null.
template <class T>
T* qs(T* model, const Gecode::Search::Options& search = Gecode::Search::Options::def,
      const std::optional<EngineOptions>& options = std::nullopt) {
    return options ? QS<T>(model, search, *options).next() : QS<T>(model, search).next();
}

/// Like Gecode::bab: the best solution found, which the caller owns, or null.
template <class T>
T* qsbab(T* model, const Gecode::Search::Options& search = Gecode::Search::Options::def,
         const std::optional<EngineOptions>& options = std::nullopt) {
    QSBAB<T> engine = options ? QSBAB<T>(model, search, *options) : QSBAB<T>(model, search);
    std::unique_ptr<T> best;
    while (T* better = engine.next()) best.reset(better);
    return best.release();
}

/// A builder that makes QS an asset of a Gecode::PBS portfolio, which takes it over.
template <class T>
Gecode::SEB qs(const Gecode::Search::Options& search = Gecode::Search::Options::def,
               const std::optional<EngineOptions>& options = std::nullopt) {
    return new detail::Builder(search, options, false);
}

/// A builder that makes QSBAB an asset of a Gecode::PBS portfolio, which takes it over.
template <class T>
Gecode::SEB qsbab(const Gecode::Search::Options& search = Gecode::Search::Options::def,
                  const std::optional<EngineOptions>& options = std::nullopt) {
    return new detail::Builder(search, options, true);
}

}  // namespace qs

/// \cond
// Gist has searches of its own, and `-mode gist` takes DFS for any engine that it does not know.
template <class T>
class Gecode::Driver::GistEngine<qs::QSBAB<T>> : public GistEngine<Gecode::BAB<T>> {};
/// \endcond
