//! The entries of kinds that have no encoding, which hold their text.
//!
//! MLIR's form is the value's whole text, parsed on its own. That repeats shared parts, makes every distinct attribute
//! anew, and has no place for the data of a resource. A file that would lose something by this, or grow out of all
//! proportion, holds *pieces* instead: one level of text each, with references to other entries for the parts. Pieces
//! are filed under a dialect of their own, so MLIR refuses them and does not misread them.

pub(crate) mod pieces;
pub(crate) mod whole;

use crate::{Error, Result};
use irkind::{AnyHandle, Context, Parser, Root};

pub(crate) const PRIVATE_DIALECT: &str = "irkind";

/// Parses the text of an entry, in either form.
pub(crate) fn parse<'c>(
    ctx: &'c Context,
    parser: &mut Parser<'_>,
    root: Root,
    text: &[u8],
    parts: &[AnyHandle<'c>],
    shares_state: bool,
) -> Result<AnyHandle<'c>> {
    let text = str::from_utf8(text).map_err(|_| Error::new("an entry's text is not UTF-8"))?;
    Ok(ctx.adopt(parser.parse_piece(root, text, parts, shares_state)?)?)
}
