//! `unit`, and types as attributes.

use crate::Builtin;
use irkind::Type;

/// `unit`: an attribute that means something only by being there.
#[irkind::attr_def(dialect = Builtin, mnemonic = "unit", unprefixed, format = "`unit`")]
pub struct UnitAttr;

/// A type where an attribute is wanted. Its text is the type's.
#[irkind::attr_def(dialect = Builtin, mnemonic = "type", unprefixed, format = "$value")]
pub struct TypeAttr<'c> {
    /// The type.
    value: Type<'c>,
}
