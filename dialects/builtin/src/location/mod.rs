//! Source locations.

pub(crate) mod fused;
mod text;

pub(crate) use text::parse_attribute;

use crate::{
    AsName, Builtin, StringAttr,
    attributes::name::{lend_name, verify_name},
    syntax::parse_member as parse,
};
use irkind::{Context, OrPanic, Result, ensure};
use text::print;

/// Where something came from. A kind of your own becomes a location by having this as its supertype.
///
/// ```
/// use irkind_builtin::{CallSiteLoc, FileLineColLoc, NameLoc};
///
/// let ctx = irkind::Context::new();
/// let place = FileLineColLoc::get(&ctx, "main.c", 3, 7);
/// let callee = NameLoc::get(&ctx, "inlined");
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
                   custom_get, build = build_place, verify = verify_place,
                   unprefixed, print = print, parse = parse)]
pub struct FileLineColLoc<'c> {
    /// The file's name. As in MLIR, an empty one becomes `-` unless this is a range.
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
                   custom_get, build = build_name, verify = verify_named,
                   unprefixed, print = print, parse = parse)]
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

/// A location that only the program that made it understands, such as the number of a syntax node.
///
/// As in MLIR, its text is that of its fallback. It would not read back as itself, so saving one is an error: replace
/// it by its fallback first.
#[irkind::attr_def(dialect = Builtin, mnemonic = "opaque_loc", supertype = LocationAttr, alias = "loc",
                   unprefixed, print = print, parse = parse)]
pub struct OpaqueLoc<'c> {
    /// What sort of thing `key` identifies.
    tag: &'c str,
    /// Which thing of that sort it is.
    key: u64,
    /// The location that is shown in its place.
    fallback: LocationAttr<'c>,
}

impl<'c> FileLineColLoc<'c> {
    /// One place in a file.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, file: impl AsName, line: u32, column: u32) -> Self {
        Self::try_get(ctx, file, line, column).or_panic()
    }

    /// One place in a file.
    ///
    /// # Errors
    /// If `file` is a [`StringAttr`] that has a type or is of another context.
    #[inline]
    pub fn try_get(ctx: &'c Context, file: impl AsName, line: u32, column: u32) -> Result<Self> {
        Self::try_get_with(ctx, lend_name(ctx, &file)?, line, column, None)
    }

    /// The range from one line and column to another.
    ///
    /// # Errors
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    pub fn range(ctx: &'c Context, file: impl AsName, start: (u32, u32), end: (u32, u32)) -> Result<Self> {
        Self::try_get_with(ctx, lend_name(ctx, &file)?, start.0, start.1, Some(end))
    }
}

impl<'c> NameLoc<'c> {
    /// A name whose origin is unknown.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[inline]
    #[track_caller]
    pub fn get(ctx: &'c Context, name: impl AsName) -> Self {
        Self::try_get(ctx, name).or_panic()
    }

    /// A name whose origin is unknown.
    ///
    /// # Errors
    /// If `name` is a [`StringAttr`] that has a type or is of another context.
    #[inline]
    pub fn try_get(ctx: &'c Context, name: impl AsName) -> Result<Self> {
        Self::try_get_with(ctx, lend_name(ctx, &name)?, None)
    }

    /// A name that came from `child`.
    ///
    /// # Errors
    /// Where [`try_get`](Self::try_get) fails, or if `child` is of another context.
    #[inline]
    pub fn at<'a>(ctx: &'c Context, name: impl AsName, child: impl Into<LocationAttr<'a>>) -> Result<Self> {
        Self::try_get_with(ctx, lend_name(ctx, &name)?, Some(child.into()))
    }
}

/// Drops an end that is the start, and names an unnamed file, so that each place has one form.
#[inline]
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
    ensure!(place.end != Some((place.line, place.column)), "an end that is the start is written as `None`");
    ensure!(place.end.is_some() || !place.file.as_bytes().is_empty(), "an unnamed file is called `-`");
    verify_name(place.file)
}

/// Drops an unknown child, which means the same as no child.
#[inline]
fn build_name<'c>(
    _: &'c Context,
    named: NameLocParams,
    make: impl FnOnce(NameLocParams) -> Result<NameLoc<'c>>,
) -> Result<NameLoc<'c>> {
    make(NameLocParams { child: named.child.filter(|child| !child.isa::<UnknownLoc>()), ..named })
}

fn verify_named(_: &Context, named: NameLocParams) -> Result<()> {
    ensure!(!named.child.is_some_and(|child| child.isa::<UnknownLoc>()), "an unknown child is written as `None`");
    verify_name(named.name)
}
