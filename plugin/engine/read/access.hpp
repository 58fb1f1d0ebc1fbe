// Reading the protected members of Gecode's propagators and branchers.
//
// A derived class may take a pointer to a protected member, and that pointer applies to any object
// of the base class. So this needs no cast and no knowledge of the layout.
#pragma once

namespace qs::engine::read {

// Defines member_<name>(object).
#define QS_DEFINE_MEMBER_READER(name)                        \
    template <class Owner>                                   \
    const auto& member_##name(const Owner& object) {         \
        struct Derived : Owner {                             \
            static auto pointer() { return &Derived::name; } \
        };                                                   \
        return object.*Derived::pointer();                   \
    }

QS_DEFINE_MEMBER_READER(c)
QS_DEFINE_MEMBER_READER(n)
QS_DEFINE_MEMBER_READER(n_hs)
QS_DEFINE_MEMBER_READER(ox)
QS_DEFINE_MEMBER_READER(oy)
QS_DEFINE_MEMBER_READER(p)
QS_DEFINE_MEMBER_READER(vs)
QS_DEFINE_MEMBER_READER(vsc)
QS_DEFINE_MEMBER_READER(x)
QS_DEFINE_MEMBER_READER(x0)
QS_DEFINE_MEMBER_READER(x1)
QS_DEFINE_MEMBER_READER(x2)
QS_DEFINE_MEMBER_READER(xy)
QS_DEFINE_MEMBER_READER(y)

#undef QS_DEFINE_MEMBER_READER

}  // namespace qs::engine::read
