//! The sorted order of a sparse attribute's positions, which is worked out when an element is first looked up.

use irkind::{
    AnyHandle, Data, Owned, Param, Result,
    param::{Arena, Copier, KeyHasher},
};
use std::{
    hash::{Hash, Hasher},
    sync::OnceLock,
};

/// Room in which a [`SparseElementsAttr`](crate::SparseElementsAttr) remembers how its positions sort. Pass the default.
///
/// It takes no part in the attribute's identity, and reflection shows it as `None`.
#[derive(Clone, Copy, Default, Debug)]
pub struct SparseOrder<'a>(Option<&'a Cache>);

/// Each stored attribute has its own. All are equal, since the positions decide what one holds.
#[derive(Clone, Default, Debug)]
struct Cache(OnceLock<Box<[usize]>>);

impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Cache {}

impl Hash for Cache {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<'a> SparseOrder<'a> {
    /// The numbers of the positions in row-major order, or nothing if they are in that order already. Equal positions
    /// keep their order, so that the first is found.
    pub(super) fn of(self, indices: &[i64], rank: usize) -> &'a [usize] {
        self.0.expect("a stored order has a cache").0.get_or_init(|| {
            if rank == 0 || indices.chunks_exact(rank).is_sorted() {
                return Box::default();
            }
            let mut order: Box<[_]> = (0..indices.len() / rank).collect();
            order.sort_by_key(|&entry| &indices[entry * rank..][..rank]);
            order
        })
    }
}

impl<'a> Param<'a> for SparseOrder<'a> {
    type At<'b> = SparseOrder<'b>;
    const ABSENT: Option<Self> = Some(Self(None));

    fn hash(_: Self, _: &mut KeyHasher) {}

    fn same(_: Self, _: Self) -> bool {
        true
    }

    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    fn copy<'b>(_: Self, to: &Copier<'b>) -> Result<SparseOrder<'b>> {
        Ok(SparseOrder(Some(Param::copy(Owned(&Cache::default()), to)?.0)))
    }

    fn to_data(_: Self) -> Data<'a> {
        Data::None
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        Option::<()>::from_data(data, arena).map(|_| Self(None))
    }
}
