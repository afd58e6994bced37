//! Casts of `&`, `&mut` and `Box`, from an enum and from a trait object.

use std::{any::Any, ptr};

use irkind_casting::*;

struct Circle(u32);
struct Square;

trait Shape: Base + Any {}
impl Base for Circle {}
impl Shape for Circle {}
cast_subtypes!(dyn Shape => Circle, Square);

enum Figure {
    Round(Circle),
    Angular(Square),
}
impl Base for Figure {}
cast_variants!(Figure => Round(Circle), Angular(Square));

/// Takes a base that holds `Circle(1)` through all three pointers.
fn check<B: Base + ?Sized>(mut base: Box<B>)
where
    Circle: Derived<B>,
    Square: Derived<B>,
{
    let address = &raw const *base;

    let shared = &*base;
    assert!(shared.isa::<&Circle>() && !shared.isa::<&Square>());
    assert!(shared.dyn_cast::<&Square>().is_none());
    assert_eq!(shared.cast::<&Circle>().0, 1);

    let unique = &mut *base;
    assert!(unique.isa::<&mut Circle>() && !unique.isa::<&mut Square>());
    let unique = unique.try_cast::<&mut Square>().err().unwrap();
    unique.cast::<&mut Circle>().0 = 2;

    assert!(base.isa::<Box<Circle>>() && !base.isa::<Box<Square>>());
    let base = base.try_cast::<Box<Square>>().err().unwrap();
    assert!(ptr::addr_eq(&*base, address));
    assert_eq!(base.cast::<Box<Circle>>().0, 2);
}

#[test]
fn an_enum_casts_to_its_payload() {
    check(Box::new(Figure::Round(Circle(1))));
    assert!(isa::<&Square>(&Figure::Angular(Square)));
}

#[test]
fn a_trait_object_casts_to_its_type() {
    check::<dyn Shape>(Box::new(Circle(1)));
}

#[test]
fn a_borrowed_trait_object_casts_in_a_function() {
    fn grow(shape: &mut dyn Shape) -> &Circle {
        cast::<&mut Circle>(&mut *shape).0 += 1;
        cast::<&Circle>(&*shape)
    }
    assert_eq!(grow(&mut Circle(1)).0, 2);
}

#[test]
fn a_boxed_trait_object_keeps_its_allocation() {
    let shape: Box<dyn Shape> = Box::new(Circle(1));
    let address = &raw const *shape;
    assert!(ptr::addr_eq(&*cast::<Box<Circle>>(shape), address));
}

#[test]
fn an_enum_may_borrow_and_have_one_variant() {
    enum Token<'a> {
        Word(&'a str),
    }
    cast_variants!(impl<'a> Token<'a> => Word(&'a str));

    let text = String::from("word");
    assert_eq!(dyn_cast::<&&str>(&Token::Word(&text)), Some(&"word"));
}
