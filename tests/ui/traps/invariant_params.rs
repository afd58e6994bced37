//! Parameters that could be written through would let a short-lived borrow into the context.
use irkind::{__private::*, param::*, *};
use std::sync::Mutex;

#[derive(Clone, Copy)]
struct Cell<'c>(&'c Mutex<&'c str>);

impl<'c> Param<'c> for Cell<'c> {
    type At<'b> = Cell<'b>;
    fn hash(_: Self, _: &mut KeyHasher) {}
    fn same(_: Self, _: Self) -> bool { true }
    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'c>)) {}
    fn copy<'b>(_: Self, _: &Copier<'b>) -> Result<Cell<'b>> { Ok(Cell(Box::leak(Box::new(Mutex::new(""))))) }
    fn to_data(_: Self) -> Data<'c> { Data::None }
    fn from_data(data: &'c Data<'c>, _: &'c Arena) -> Result<Self> { Err(data.mismatch("nothing")) }
}

type Writable = Kind<(Cell<'static>,)>;

fn declare(declaration: Declaration) -> Writable {
    Writable::new(declaration, Functions::NONE, Writable::proof())
}

fn main() {}
