//! Gives an arithmetic expression tree `isa`, `cast` and `dyn_cast`. Nothing here involves IR.
//!
//! Run it with `cargo run --example custom_casting`.

use std::fmt;

use irkind_casting::{Base, Castable, Present};
use irkind_casting::{cast, dyn_cast, dyn_cast_if_present, isa, isa_and_present};
use irkind_casting::{cast_by_lookup, cast_by_test, cast_variants, switch};

// 1. A hierarchy: an enum with a struct for each variant.

#[derive(Debug, PartialEq)]
enum Expr {
    Number(Number),
    Variable(Variable),
    Binary(Binary),
}

#[derive(Debug, PartialEq)]
struct Number(i64);

#[derive(Debug, PartialEq)]
struct Variable(&'static str);

#[derive(Debug, PartialEq)]
struct Binary {
    operator: char,
    left: Box<Expr>,
    right: Box<Expr>,
}

fn number(value: i64) -> Box<Expr> {
    Box::new(Expr::Number(Number(value)))
}

fn variable(name: &'static str) -> Box<Expr> {
    Box::new(Expr::Variable(Variable(name)))
}

fn binary(left: Box<Expr>, operator: char, right: Box<Expr>) -> Box<Expr> {
    Box::new(Expr::Binary(Binary { operator, left, right }))
}

// One line defines the casts of `&Expr`, `&mut Expr` and `Box<Expr>` to each struct.
cast_variants!(Expr => Number(Number), Variable(Variable), Binary(Binary));

// Naming the actual kind gives a failed `cast` its message, and turns on the method forms.
impl Base for Expr {
    fn fmt_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Expr::Number(_) => "Number",
            Expr::Variable(_) => "Variable",
            Expr::Binary(_) => "Binary",
        })
    }
}

fn the_verbs() {
    let mut expr = number(1);

    // The type in the brackets is the type of the result.
    assert!(isa::<&Number>(&*expr));
    assert!(isa::<(&Variable, &Number)>(&*expr));
    assert_eq!(dyn_cast::<&Variable>(&*expr), None);

    // `cast` is for when any other kind would be a bug: it panics.
    cast::<&mut Number>(&mut *expr).0 += 1;

    // Each verb is also a method. `try_cast` gives the box back when the guess is wrong.
    let expr = expr.try_cast::<Box<Binary>>().unwrap_err();
    assert_eq!(*expr.cast::<Box<Number>>(), Number(2));
}

// 2. Kinds that the enum does not have. A view is a test and a wrapper...

struct Leaf<'a>(&'a Expr);
cast_by_test!(impl<'a> &'a Expr => Leaf<'a>, |expr| expr.isa::<(&Number, &Variable)>(), Leaf);

// ...but to learn whether a tree is constant is to evaluate it. A lookup does both at once.

#[derive(Debug, PartialEq)]
struct Constant(i64);
cast_by_lookup!(&Expr => Constant, |expr| evaluate(expr).map(Constant));

// 3. `switch!` is a `match` over kinds, whichever way they were defined.

fn evaluate(expr: &Expr) -> Option<i64> {
    switch!(expr, {
        number: &Number => Some(number.0),
        sum: &Binary where sum.operator == '+' => evaluate(&sum.left)?.checked_add(evaluate(&sum.right)?),
        term: &Binary where term.operator == '*' => evaluate(&term.left)?.checked_mul(evaluate(&term.right)?),
        _ => None,
    })
}

fn simplified(expr: &Expr) -> String {
    switch!(expr, {
        constant: Constant => constant.0.to_string(),
        node: &Binary => format!("({} {} {})", simplified(&node.left), node.operator, simplified(&node.right)),
        other => other.cast::<&Variable>().0.to_owned(),
    })
}

fn views() {
    let six = binary(number(2), '*', number(3));
    assert_eq!(dyn_cast::<Constant>(&*six), Some(Constant(6)));
    assert!(!isa::<Leaf>(&*six));

    let x = variable("x");
    assert_eq!(cast::<Leaf>(&*x).0, &*x);

    let sum = binary(x, '+', six);
    assert_eq!(simplified(&sum), "(x + 6)");
    println!("x + 2 * 3 simplifies to {}", simplified(&sum));
}

// 4. Sources that may be absent: an `Option`, or any type that says what "present" means.

enum Argument<'a> {
    Given(&'a Expr),
    Omitted,
}

impl<'a> Present for Argument<'a> {
    type Value = &'a Expr;

    fn present(self) -> Option<&'a Expr> {
        match self {
            Argument::Given(expr) => Some(expr),
            Argument::Omitted => None,
        }
    }
}

fn absence() {
    let one = number(1);
    assert!(isa_and_present::<&Number>(Some(&*one)));
    assert_eq!(dyn_cast_if_present::<Constant>(Argument::Given(&one)), Some(Constant(1)));
    assert_eq!(dyn_cast_if_present::<Constant>(Argument::Omitted), None);
}

fn main() {
    the_verbs();
    views();
    absence();
}
