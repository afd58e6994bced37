//! Structs. Two literal structs are equal if their fields are, and two identified structs if their names are.

mod text;

use crate::{Llvm, member};
use irkind::{Bytes, Context, Param, Result, Type};
use irkind_dlti::LaidOutType;

/// A [`LiteralStructType`] or an [`IdentifiedStructType`]. Both are written `!llvm.struct<..>`.
#[irkind::type_def(dialect = Llvm, mnemonic = "struct", abstract, dispatch = text::parse_either, implements(LaidOutType))]
pub struct StructType;

/// A struct with no name, equal to any other with the same fields: `!llvm.struct<packed (i8, ptr)>`.
#[irkind::type_def(dialect = Llvm, mnemonic = "literal_struct", supertype = StructType, verify = verify_literal,
                   spelled = "struct", print = text::print_literal, parse = text::parse_literal)]
pub struct LiteralStructType<'c> {
    /// The type of each field: any but a function, `void`, `token`, `label` and `metadata`.
    fields: &'c [Type<'c>],
    /// Whether the fields have no padding between them.
    #[default(false)]
    is_packed: bool,
}

/// A struct that is known by its name, and so can hold itself: `!llvm.struct<"list", (i32, struct<"list">)>`.
///
/// It is made with no body, and can be given one once. MLIR has no text for a struct that is still waiting for its
/// body, so `Display` shows such a struct as `opaque`, a text that closes it when parsed. Saving keeps it open.
///
/// ```
/// use irkind_llvm::{IdentifiedStructType, StructBody};
///
/// let ctx = irkind::Context::new();
/// let (even, odd) = (IdentifiedStructType::get(&ctx, "even"), IdentifiedStructType::get(&ctx, "odd"));
/// even.set_fields(&[odd.into()])?;
/// assert_eq!(even.to_string(), r#"!llvm.struct<"even", (struct<"odd", opaque>)>"#);
/// odd.set_body(StructBody::Packed(&[even.into()]))?;
/// assert_eq!(even.to_string(), r#"!llvm.struct<"even", (struct<"odd", packed (struct<"even">)>)>"#);
/// assert!(odd.set_body(StructBody::Opaque).is_err());
/// # Ok::<(), irkind::Error>(())
/// ```
#[irkind::type_def(dialect = Llvm, mnemonic = "identified_struct", supertype = StructType, verify_body = verify_body,
                   spelled = "struct", print = text::print_identified, parse = text::parse_identified)]
pub struct IdentifiedStructType<'c> {
    /// Its name, which may be any bytes or none.
    name: Bytes<'c>,
    /// Its fields, or the statement that they are not known.
    #[body]
    body: StructBody<'c>,
}

/// What an [`IdentifiedStructType`] is defined as. It takes the same types of field as a [`LiteralStructType`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
#[param(no_text)]
pub enum StructBody<'c> {
    /// `opaque`: its fields are not known, and never will be.
    Opaque,
    /// `(i8, i32)`: fields with the padding that the target wants.
    Padded(&'c [Type<'c>]),
    /// `packed (i8, i32)`: fields with no padding.
    Packed(&'c [Type<'c>]),
}

impl<'c> StructBody<'c> {
    /// The type of each field, unless it is opaque.
    pub fn fields(self) -> Option<&'c [Type<'c>]> {
        match self {
            Self::Opaque => None,
            Self::Padded(fields) | Self::Packed(fields) => Some(fields),
        }
    }
}

impl<'c> StructType<'c> {
    /// Its name, if it is identified.
    pub fn name(self) -> Option<Bytes<'c>> {
        self.dyn_cast().map(IdentifiedStructType::name)
    }

    /// The type of each field, unless it is opaque or has no body yet.
    pub fn fields(self) -> Option<&'c [Type<'c>]> {
        self.shown_body().fields()
    }

    /// Whether it has fields, with no padding between them.
    pub fn is_packed(self) -> bool {
        matches!(self.shown_body(), StructBody::Packed(_))
    }

    /// The body that its text shows. A struct with no body yet shows `opaque`.
    fn shown_body(self) -> StructBody<'c> {
        match self.dyn_cast::<LiteralStructType>() {
            Some(literal) if literal.is_packed() => StructBody::Packed(literal.fields()),
            Some(literal) => StructBody::Padded(literal.fields()),
            None => self.dyn_cast().and_then(IdentifiedStructType::body).unwrap_or(StructBody::Opaque),
        }
    }
}

impl<'c> IdentifiedStructType<'c> {
    /// The type of each field, unless it is opaque or has no body yet.
    pub fn fields(self) -> Option<&'c [Type<'c>]> {
        self.body()?.fields()
    }

    /// Sets the body to these fields, not packed.
    ///
    /// # Errors
    /// As for [`set_body`](Self::set_body).
    pub fn set_fields(self, fields: &[Type<'_>]) -> Result<()> {
        self.set_body(StructBody::Padded(fields))
    }
}

fn verify_literal(_: &Context, literal: LiteralStructTypeParams) -> Result<()> {
    member::verify_data(literal.fields)
}

fn verify_body(_: IdentifiedStructType, body: StructBody) -> Result<()> {
    member::verify_data(body.fields().unwrap_or_default())
}
