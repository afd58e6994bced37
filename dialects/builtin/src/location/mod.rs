//! Source locations.

mod text;

pub(crate) use text::parse_attribute;

use crate::{Builtin, StringAttr, attributes::verify_name, syntax::parse_member as parse};
use irkind::{Attribute, Context, Result, ensure};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use text::print;

/// Where something came from. A kind of your own becomes a location by having this as its supertype.
///
/// ```
/// use irkind_builtin::{CallSiteLoc, FileLineColLoc, NameLoc, StringAttr};
///
/// let ctx = irkind::Context::new();
/// let place = FileLineColLoc::get(&ctx, StringAttr::get(&ctx, "main.c"), 3, 7);
/// let callee = NameLoc::get(&ctx, StringAttr::get(&ctx, "inlined"));
/// assert_eq!(CallSiteLoc::get(&ctx, callee, place).to_string(), r#"loc(callsite("inlined" at "main.c":3:7))"#);
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "location", abstract)]
pub struct LocationAttr;

/// `loc(unknown)`
#[irkind::attr_def(dialect = Builtin, mnemonic = "unknown_loc", supertype = LocationAttr, alias = "loc",
                   unprefixed, print = print, parse = parse)]
pub struct UnknownLoc;

/// A place or a range in a file: `loc("main.c":3:7)` or `loc("main.c":3:7 to 4:1)`.
#[irkind::attr_def(dialect = Builtin, mnemonic = "file_line_col_loc", supertype = LocationAttr, alias = "loc",
                   build = build_place, verify = verify_place, unprefixed, print = print, parse = parse)]
pub struct FileLineColLoc<'c> {
    /// The file's name. An empty one becomes `-`.
    file: StringAttr<'c>,
    /// The first line.
    line: u32,
    /// The column in that line.
    column: u32,
    /// The last line and the column in it, unless they are the same as the first.
    #[default(None)]
    end: Option<(u32, u32)>,
}

/// A name, and where the thing of that name came from: `loc("x"("main.c":3:7))`.
#[irkind::attr_def(dialect = Builtin, mnemonic = "name_loc", supertype = LocationAttr, alias = "loc",
                   build = build_name, verify = verify_named, unprefixed, print = print, parse = parse)]
pub struct NameLoc<'c> {
    /// The name.
    name: StringAttr<'c>,
    /// Where it came from, unless that is unknown.
    #[default(None)]
    child: Option<LocationAttr<'c>>,
}

/// A call: `loc(callsite("callee" at "caller"))`.
#[irkind::attr_def(dialect = Builtin, mnemonic = "call_site_loc", supertype = LocationAttr, alias = "loc",
                   unprefixed, print = print, parse = parse)]
pub struct CallSiteLoc<'c> {
    /// The place within what was called.
    callee: LocationAttr<'c>,
    /// The place of the call.
    caller: LocationAttr<'c>,
}

/// Several locations as one: `loc(fused<"why">["a", "b"])`. Make one with [`fuse`](FusedLoc::fuse).
#[irkind::attr_def(dialect = Builtin, mnemonic = "fused_loc", supertype = LocationAttr, alias = "loc", custom_get,
                   build = build_fused, verify = verify_fused, fold = fold_fused, unprefixed, print = print, parse = parse)]
pub struct FusedLoc<'c> {
    /// The locations, each once. None is unknown, unless it is the only one.
    locations: &'c [LocationAttr<'c>],
    /// Why they were fused.
    #[default(None)]
    metadata: Option<Attribute<'c>>,
}

/// A location that only the program that made it understands, such as the number of a syntax node.
///
/// As in MLIR its text is that of its fallback, so it reads back as the fallback.
#[irkind::attr_def(dialect = Builtin, mnemonic = "opaque_loc", supertype = LocationAttr, alias = "loc",
                   unprefixed, print = print, parse = parse)]
pub struct OpaqueLoc<'c> {
    /// What sort of thing `key` identifies.
    tag: &'c str,
    /// Which one.
    key: u64,
    /// What stands for it everywhere else.
    fallback: LocationAttr<'c>,
}

fn build_place<'c>(
    ctx: &'c Context,
    mut place: FileLineColLocParams,
    make: impl FnOnce(FileLineColLocParams) -> Result<FileLineColLoc<'c>>,
) -> Result<FileLineColLoc<'c>> {
    place.end = place.end.filter(|&end| end != (place.line, place.column));
    let is_unnamed = place.file.as_bytes().is_empty() && place.end.is_none();
    make(FileLineColLocParams { file: if is_unnamed { StringAttr::try_get(ctx, "-")? } else { place.file }, ..place })
}

fn verify_place(_: &Context, place: FileLineColLocParams) -> Result<()> {
    verify_name(place.file)
}

fn build_name<'c>(
    _: &'c Context,
    named: NameLocParams,
    make: impl FnOnce(NameLocParams) -> Result<NameLoc<'c>>,
) -> Result<NameLoc<'c>> {
    make(NameLocParams { child: named.child.filter(|child| !child.isa::<UnknownLoc>()), ..named })
}

fn verify_named(_: &Context, named: NameLocParams) -> Result<()> {
    verify_name(named.name)
}

impl<'c> FusedLoc<'c> {
    /// The locations as one. Repeats and unknown ones are dropped, and those fused with the same metadata are
    /// opened. With no metadata and fewer than two left, the result is not a `FusedLoc`.
    ///
    /// # Errors
    /// If one of the arguments is of another context.
    pub fn fuse(
        ctx: &'c Context,
        locations: &[LocationAttr<'_>],
        metadata: Option<Attribute<'_>>,
    ) -> Result<LocationAttr<'c>> {
        fold_fused(ctx, FusedLocParams { locations, metadata })
    }
}

fn flattened<'a>(fused: FusedLocParams<'a>) -> SmallVec<[LocationAttr<'a>; 8]> {
    let parts = fused.locations.iter().flat_map(|location| match location.dyn_cast::<FusedLoc>() {
        Some(inner) if inner.metadata() == fused.metadata => inner.locations(),
        _ => std::slice::from_ref(location),
    });
    let mut seen = FxHashSet::default();
    parts.copied().filter(|&part| !part.isa::<UnknownLoc>() && seen.insert(part)).collect()
}

fn fold_fused<'c>(ctx: &'c Context, fused: FusedLocParams) -> Result<LocationAttr<'c>> {
    match (&flattened(fused)[..], fused.metadata) {
        ([], None) => UnknownLoc::try_get(ctx).map(Into::into),
        (&[only], None) => ctx.adopt(only),
        (locations, metadata) => FusedLoc::from_params(ctx, FusedLocParams { locations, metadata }).map(Into::into),
    }
}

fn build_fused<'c>(
    ctx: &'c Context,
    fused: FusedLocParams,
    make: impl FnOnce(FusedLocParams) -> Result<FusedLoc<'c>>,
) -> Result<FusedLoc<'c>> {
    match &flattened(fused)[..] {
        [] => make(FusedLocParams { locations: &[UnknownLoc::try_get(ctx)?.into()], ..fused }),
        locations => make(FusedLocParams { locations, ..fused }),
    }
}

fn verify_fused(_: &Context, fused: FusedLocParams) -> Result<()> {
    ensure!(
        fused.locations.len() > 1 || fused.metadata.is_some(),
        "it needs metadata or two known locations: use `FusedLoc::fuse`"
    );
    Ok(())
}
