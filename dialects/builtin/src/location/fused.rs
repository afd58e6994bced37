//! Several locations fused into one.

use super::text::print;
use crate::{Builtin, LocationAttr, UnknownLoc, syntax::parse_member};
use irkind::{Attribute, Context, Result, ensure};
use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;
use std::slice;

/// Several locations as one: `loc(fused<"why">["a", "b"])`. Make one with [`fuse`](FusedLoc::fuse).
#[irkind::attr_def(dialect = Builtin, mnemonic = "fused_loc", supertype = LocationAttr, alias = "loc", custom_get,
                   build = build, verify = verify, fold = fold, unprefixed, print = print, parse = parse_member)]
pub struct FusedLoc<'c> {
    /// The locations, each once. None is unknown, unless it is the only one.
    locations: &'c [LocationAttr<'c>],
    /// Why they were fused.
    #[default(None)]
    metadata: Option<Attribute<'c>>,
}

impl<'c> FusedLoc<'c> {
    /// The locations as one. Repeats and unknown locations are dropped, and a fused location with the same metadata
    /// is replaced by its parts. With no metadata and fewer than two locations left, the result is not a `FusedLoc`.
    ///
    /// # Errors
    /// If one of the arguments is of another context.
    #[inline]
    pub fn fuse(
        ctx: &'c Context,
        locations: &[LocationAttr<'_>],
        metadata: Option<Attribute<'_>>,
    ) -> Result<LocationAttr<'c>> {
        fold(ctx, FusedLocParams { locations, metadata })
    }

    /// The parts of `location`, if fusing it under `metadata` would put them in its place.
    #[inline]
    pub(super) fn opened(
        location: LocationAttr<'c>,
        metadata: Option<Attribute<'c>>,
    ) -> Option<&'c [LocationAttr<'c>]> {
        location.dyn_cast::<Self>().filter(|fused| fused.metadata() == metadata).map(Self::locations)
    }
}

fn fold<'c>(ctx: &'c Context, fused: FusedLocParams) -> Result<LocationAttr<'c>> {
    if fused.locations.len() > 1 && is_flat(fused) {
        return FusedLoc::from_canonical(ctx, fused).map(Into::into);
    }
    let mut known = fused.locations.iter().filter(|location| !location.isa::<UnknownLoc>());
    let first = known.next();
    if fused.metadata.is_some() || known.any(|location| Some(location) != first) {
        return FusedLoc::from_params(ctx, fused).map(Into::into);
    }
    first.map_or_else(|| UnknownLoc::try_get(ctx).map(Into::into), |&only| ctx.adopt(only))
}

/// Up to this many locations, repeats are found faster by comparing all pairs than by filling a hash set.
const FEW: usize = 32;

/// Whether there is nothing to drop or to open among the locations.
#[inline(always)]
fn is_flat(FusedLocParams { locations, metadata }: FusedLocParams) -> bool {
    let is_plain = |&part: &LocationAttr| !part.isa::<UnknownLoc>() && FusedLoc::opened(part, metadata).is_none();
    locations.iter().all(is_plain)
        && match locations.len() {
            ..=FEW => {
                (1..locations.len()).all(|index| locations[..index].iter().all(|&other| other != locations[index]))
            }
            count => {
                let mut seen = FxHashSet::with_capacity_and_hasher(count, FxBuildHasher);
                locations.iter().all(|&location| seen.insert(location))
            }
        }
}

/// Drops repeats and unknown locations, and opens fused ones.
fn build<'c>(
    ctx: &'c Context,
    fused: FusedLocParams,
    make: impl FnOnce(FusedLocParams) -> Result<FusedLoc<'c>>,
) -> Result<FusedLoc<'c>> {
    let mut flat = flattened(fused);
    if flat.is_empty() {
        flat.push(UnknownLoc::try_get(ctx)?.into());
    }
    make(FusedLocParams { locations: &flat, ..fused })
}

fn flattened<'a>(FusedLocParams { locations, metadata }: FusedLocParams<'a>) -> SmallVec<[LocationAttr<'a>; FEW]> {
    let (mut flat, mut seen) = (SmallVec::<[_; FEW]>::new(), FxHashSet::default());
    for location in locations {
        for &part in FusedLoc::opened(*location, metadata).unwrap_or(slice::from_ref(location)) {
            // The first few are searched in the list, so the set holds only the later ones.
            let is_known = part.isa::<UnknownLoc>() || flat[..flat.len().min(FEW)].contains(&part);
            if !is_known && (flat.len() < FEW || seen.insert(part)) {
                flat.push(part);
            }
        }
    }
    flat
}

fn verify(_: &Context, fused: FusedLocParams) -> Result<()> {
    let is_valid = match (fused.locations, fused.metadata) {
        ([], _) | ([_], None) => false,
        ([only], Some(_)) => FusedLoc::opened(*only, fused.metadata).is_none(),
        _ => is_flat(fused),
    };
    ensure!(is_valid, "it needs metadata or two known locations, with no repeats: use `FusedLoc::fuse`");
    Ok(())
}
