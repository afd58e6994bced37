//! Casts in a process with more abstract kinds and interfaces than a descriptor has room for in itself.
//!
//! This is a program of its own, since it uses up those places for the whole process.
#![cfg(not(loom))]

use irkind::{Context, Type, TypeId};

#[irkind::dialect(name = "crowd", kinds(Plain, Rich))]
struct Crowd;

#[irkind::type_def(dialect = Crowd, mnemonic = "plain")]
struct Plain;

#[irkind::type_def(dialect = Crowd, mnemonic = "rich")]
struct Rich;

/// Declares an abstract kind, and checks casts before and after it becomes the supertype of `top`.
macro_rules! add_ancestors {
    ($ctx:ident, $top:ident, $values:ident: $($name:literal)*) => {$({
        #[irkind::dialect(name = $name, kinds(Base))]
        struct Home;

        #[irkind::type_def(dialect = Home, mnemonic = "base", abstract)]
        struct Base;

        let id = TypeId::of::<Base>();
        assert_eq!($values.map(Type::isa::<Base>), [false, false]);
        $ctx.set_supertype(std::mem::replace(&mut $top, id), id).unwrap();
        assert_eq!([$values.map(Type::isa::<Base>), $values.map(|value| value.is_a(id))], [[false, true]; 2]);
    })*};
}

/// Declares an interface, and checks casts before and after `Rich` gets it.
macro_rules! add_interfaces {
    ($ctx:ident, $values:ident: $($name:ident)*) => {$({
        #[irkind::type_interface]
        struct $name;

        #[irkind::extension($name for Rich)]
        struct Model;

        let id = TypeId::of::<$name>();
        assert_eq!($values.map(Type::isa::<$name>), [false, false]);
        $ctx.attach::<Model>().unwrap();
        assert_eq!([$values.map(Type::isa::<$name>), $values.map(|value| value.is_a(id))], [[false, true]; 2]);
    })*};
}

#[test]
fn sixty_six_ancestors_and_thirty_four_interfaces() {
    let ctx = Context::new();
    let (values, mut top): ([Type; 2], _) = ([Plain::get(&ctx).into(), Rich::get(&ctx).into()], TypeId::of::<Rich>());
    add_ancestors! { ctx, top, values:
        "a0" "a1" "a2" "a3" "a4" "a5" "a6" "a7" "a8" "a9" "a10" "a11" "a12" "a13" "a14" "a15" "a16" "a17" "a18" "a19"
        "a20" "a21" "a22" "a23" "a24" "a25" "a26" "a27" "a28" "a29" "a30" "a31" "a32" "a33" "a34" "a35" "a36" "a37"
        "a38" "a39" "a40" "a41" "a42" "a43" "a44" "a45" "a46" "a47" "a48" "a49" "a50" "a51" "a52" "a53" "a54" "a55"
        "a56" "a57" "a58" "a59" "a60" "a61" "a62" "a63" "a64" "a65"
    }
    add_interfaces! { ctx, values:
        I0 I1 I2 I3 I4 I5 I6 I7 I8 I9 I10 I11 I12 I13 I14 I15 I16 I17 I18 I19 I20 I21 I22 I23 I24 I25 I26 I27 I28 I29
        I30 I31 I32 I33
    }
}
