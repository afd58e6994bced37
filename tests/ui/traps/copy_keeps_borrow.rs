//! A stored copy cannot keep borrowing from the caller.
use irkind::{param::*, *};

#[derive(Clone, Copy)]
struct Lazy<'c>(&'c str);

impl<'c> Param<'c> for Lazy<'c> {
    type At<'b> = Lazy<'b>;
    fn hash(_: Self, _: &mut KeyHasher) {}
    fn same(_: Self, _: Self) -> bool { true }
    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'c>)) {}
    fn copy<'b>(this: Self, _: &Copier<'b>) -> Result<Lazy<'b>> { Ok(Lazy(this.0)) }
    fn to_data(_: Self) -> Data<'c> { Data::None }
    fn from_data(data: &'c Data<'c>, _: &'c Arena) -> Result<Self> { Err(data.mismatch("nothing")) }
}

fn main() {}
