// Reading the protected members of Gecode's propagators and branchers.
//
// A derived class may take a pointer to a protected member, and that pointer applies to any object
// of the base class. So this needs no cast and no knowledge of the layout.
#pragma once

namespace qs::engine::read {

// Defines reader(object).
#define QS_DEFINE_READER(reader, name)                       \
    template <class Owner>                                   \
    const auto& reader(const Owner& object) {                \
        struct Derived : Owner {                             \
            static auto pointer() { return &Derived::name; } \
        };                                                   \
        return object.*Derived::pointer();                   \
    }
#define QS_DEFINE_MEMBER_READER(name) QS_DEFINE_READER(member_##name, name)

QS_DEFINE_READER(member_bits, _bits)
QS_DEFINE_READER(member_index, _index)
QS_DEFINE_MEMBER_READER(b)
QS_DEFINE_MEMBER_READER(c)
QS_DEFINE_MEMBER_READER(c0)
QS_DEFINE_MEMBER_READER(c1)
QS_DEFINE_MEMBER_READER(is)
QS_DEFINE_MEMBER_READER(iv)
QS_DEFINE_MEMBER_READER(k)
QS_DEFINE_MEMBER_READER(max)
QS_DEFINE_MEMBER_READER(min)
QS_DEFINE_MEMBER_READER(n)
QS_DEFINE_MEMBER_READER(n_hs)
QS_DEFINE_MEMBER_READER(o)
QS_DEFINE_MEMBER_READER(ops)
QS_DEFINE_MEMBER_READER(ox)
QS_DEFINE_MEMBER_READER(oy)
QS_DEFINE_MEMBER_READER(p)
QS_DEFINE_MEMBER_READER(pm2)
QS_DEFINE_MEMBER_READER(strict)
QS_DEFINE_MEMBER_READER(table)
QS_DEFINE_MEMBER_READER(ts)
QS_DEFINE_MEMBER_READER(vs)
QS_DEFINE_MEMBER_READER(vsc)
QS_DEFINE_MEMBER_READER(w)
QS_DEFINE_MEMBER_READER(x)
QS_DEFINE_MEMBER_READER(x0)
QS_DEFINE_MEMBER_READER(x1)
QS_DEFINE_MEMBER_READER(x2)
QS_DEFINE_MEMBER_READER(x3)
QS_DEFINE_MEMBER_READER(xy)
QS_DEFINE_MEMBER_READER(y)
QS_DEFINE_MEMBER_READER(z)

#undef QS_DEFINE_READER
#undef QS_DEFINE_MEMBER_READER

}  // namespace qs::engine::read
