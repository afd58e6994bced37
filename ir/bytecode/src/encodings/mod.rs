//! How a dialect declares the binary encodings of its kinds.

pub(crate) mod field;
pub mod reflected;
pub(crate) mod versions;

use crate::{Decoder, Encoder, Error, Result, Versioning};
use irkind::{AnyHandle, AsHandle, Context, Root, handle::RootMarker};

/// The binary encodings of a dialect's kinds. [`encodings!`](crate::encodings) implements it, and the dialect lists it
/// in its `interfaces(..)`.
///
/// Every value that a dialect writes is read back at once. If that fails or gives another value, the value is written
/// as text. So a mistake in an encoding costs room and loses nothing.
pub trait Encodings: Sync {
    /// Writes `value` with [`Encoder::attempt`], or returns `false` to have it written as text.
    fn write<'a>(&self, value: AnyHandle<'a>, encoder: &mut Encoder<'a>) -> bool;

    /// Reads a value of `root`, starting with its code.
    ///
    /// # Errors
    /// If the entry is not a valid value of this dialect.
    fn read<'a>(&self, root: Root, decoder: &mut Decoder<'a>) -> Result<AnyHandle<'a>>;

    /// How a file tells which version of these encodings it has. With `None` they never change, and a version that a
    /// file records for the dialect is left to the host.
    fn versioning(&self) -> Option<&dyn Versioning> {
        None
    }
}

/// The encodings of the dialect of this name.
pub(crate) fn of(ctx: &Context, dialect: &str) -> Option<&'static dyn Encodings> {
    if dialect == "builtin" || dialect == crate::fallback::PRIVATE_DIALECT {
        Some(&irkind_builtin::Builtin)
    } else {
        ctx.dialect_interface(dialect)
    }
}

/// Implements [`Encodings`] for a dialect, from a row for each encoding. Kinds with no row are written as text.
///
/// ```
/// use irkind::{Aliases, Context, Type};
///
/// #[irkind::dialect(name = "toy", kinds(PointerType, RoundingAttr), interfaces(irkind_bytecode::Encodings))]
/// struct Toy;
///
/// #[irkind::type_def(dialect = Toy, mnemonic = "ptr")]
/// struct PointerType<'c> {
///     pointee: Type<'c>,
///     address_space: u32,
/// }
///
/// #[irkind::attr_def(dialect = Toy, mnemonic = "rounding")]
/// enum Rounding { Up, Down }
///
/// irkind_bytecode::encodings! { Toy:
///     0 => PointerType { pointee, address_space },
///     0 => RoundingAttr { .. },
/// }
///
/// let (ctx, mut file) = (Context::new(), Vec::new());
/// let mut aliases = Aliases::new(&ctx);
/// aliases.insert("p", PointerType::get(&ctx, irkind_builtin::IndexType::get(&ctx), 3))?;
/// irkind_bytecode::write(&aliases, &mut file)?;
/// assert!(!file.windows(7).any(|bytes| bytes == b"toy.ptr"));
/// assert_eq!(irkind_bytecode::Reader::new(&ctx, file)?.aliases()?.ty("p"), aliases.ty("p"));
/// # Ok::<(), irkind_bytecode::Error>(())
/// ```
///
/// A row starts with its code, which files keep for good. Attributes and types have separate codes.
///
/// | Row | Layout |
/// |---|---|
/// | `Kind { .. }` | Its parameters as reflection shows them, by name. It suits any parameters but `Owned`, and old files still load once the kind has gained a parameter with a default. |
/// | `Kind { a, b }` | Each parameter as a [`Field`](crate::Field), in this order, as MLIR's generated encodings have it. All must be listed, and `KindParams` must be in scope. |
/// | `Kind { a as module }` | `module::write(a, &mut Encoder)` and `module::read(&mut Decoder)` handle `a`. See [`present`](crate::present), [`varint`](crate::varint) and [`signed`](crate::signed). |
/// | `Kind { a = None }` | `a` is not written, and the row is only for values in which it has this value. |
/// | `Kind(write, read)` | By hand: `fn(Kind<'a>, &mut Encoder<'a>)`, and `fn(&mut Decoder<'a>) -> Result<Kind<'a>>`. |
///
/// A kind may have several rows. All are read, and the first that does not [decline](Encoder::decline) is written. A
/// kind with a `#[body]` is always written as text.
///
/// # Versions
///
/// To change a layout, give the dialect a [`Versioning`] in brackets, and each of the rows its range of versions.
///
/// ```
/// # use irkind::Type;
/// # #[irkind::dialect(name = "toy", kinds(PointerType), interfaces(irkind_bytecode::Encodings))]
/// # struct Toy;
/// # #[irkind::type_def(dialect = Toy, mnemonic = "ptr")]
/// # struct PointerType<'c> { pointee: Type<'c>, address_space: u32 }
/// irkind_bytecode::encodings! { Toy [version = 1]:
///     0 => PointerType { pointee, address_space = 0 } in ..1,
///     0 => PointerType { pointee, address_space } in 1..,
/// }
/// ```
///
/// | After a row | It is written | It is read |
/// |---|---|---|
/// | `in RANGE` | If the file's version is in the range | Likewise. If the file does not tell, the entry is an error that names its version and producer. |
/// | `since 24` | For that release of MLIR and later ones, as earlier ones lack its code | Always |
///
/// Functions ask [`Encoder::is_version_in`] and [`Decoder::is_version_in`].
#[macro_export]
macro_rules! encodings {
    (
        $dialect:ty $([version = $versioning:expr])?:
        $($code:expr => $kind:ident $layout:tt $(since $release:literal)? $(in $versions:expr)?),* $(,)?
    ) => {
        impl $crate::Encodings for $dialect {
            fn write<'a>(&self, value: $crate::__private::irkind::AnyHandle<'a>, encoder: &mut $crate::Encoder<'a>) -> bool {
                $(value.dyn_cast::<$kind<'a>>().is_some_and(|value| {
                    $(encoder.mlir_version() >= $release &&)? encoder.attempt($code, |encoder| {
                        $(if !encoder.is_version_in($versions) {
                            return encoder.decline();
                        })?
                        $crate::__encoding!(write $kind $layout value encoder)
                    })
                }) ||)* false
            }

            fn read<'a>(
                &self,
                root: $crate::__private::irkind::Root,
                decoder: &mut $crate::Decoder<'a>,
            ) -> $crate::Result<$crate::__private::irkind::AnyHandle<'a>> {
                let code = decoder.cursor().varint()?;
                $(if code == $code && $crate::__private::root_of::<$kind<'a>>() == Some(root) $(&& decoder.is_version_in($versions)?)? {
                    return $crate::__private::read_row(decoder, |decoder| $crate::__encoding!(read $kind $layout decoder));
                })*
                Err($crate::__private::unknown_code(decoder, root, code))
            }

            $(fn versioning(&self) -> Option<&dyn $crate::Versioning> {
                Some(const { &$versioning })
            })?
        }
    };
}

/// Expands one row of `encodings!`, or one field of a row.
#[doc(hidden)]
#[macro_export]
macro_rules! __encoding {
    (write $kind:ident ($write:expr, $read:expr) $value:ident $encoder:ident) => { $write($value, $encoder) };
    (read $kind:ident ($write:expr, $read:expr) $decoder:ident) => { $read($decoder) };

    (write $kind:ident { .. } $value:ident $encoder:ident) => {
        $crate::__private::reflected::write($value.erase(), $encoder)
    };
    (read $kind:ident { .. } $decoder:ident) => { $crate::__private::reflected::read::<$kind<'static>>($decoder) };

    (write $kind:ident { $($field:ident $(as $($with:ident)::+)? $(= $fixed:expr)?),* $(,)? } $value:ident $encoder:ident) => {{
        let (_params, _) = ($value.params(), &$encoder);
        $($crate::__encoding!(write_field $encoder (_params.$field) $(as $($with)::+)? $(= $fixed)?);)*
    }};
    (read $kind:ident {} $decoder:ident) => { Ok($kind::try_get($decoder.context())?) };
    (read $kind:ident { $($field:ident $(as $($with:ident)::+)? $(= $fixed:expr)?),* $(,)? } $decoder:ident) => {
        $crate::__private::paste! {{
            let params = [<$kind Params>] { $($field: $crate::__encoding!(read_field $decoder $(as $($with)::+)? $(= $fixed)?)),* };
            Ok($kind::from_params($decoder.context(), params)?)
        }}
    };

    (write_field $encoder:ident $field:tt) => { $encoder.write($field) };
    (write_field $encoder:ident $field:tt as $($with:ident)::+) => { $($with)::+::write($field, $encoder) };
    (write_field $encoder:ident $field:tt = $fixed:expr) => {
        if !$crate::__private::irkind::Param::same($field, $fixed) {
            return $encoder.decline();
        }
    };
    (read_field $decoder:ident) => { $decoder.read()? };
    (read_field $decoder:ident as $($with:ident)::+) => { $($with)::+::read($decoder)? };
    (read_field $decoder:ident = $fixed:expr) => { $fixed };
}

/// The root of the kind `K`.
#[inline]
pub fn root_of<'a, K: AsHandle<'a>>() -> Option<Root> {
    K::Root::ROOT
}

/// Reads one row. As a function of its own, it keeps the locals of all other rows off the stack.
#[inline(never)]
pub fn read_row<'a, H: AsHandle<'a>>(
    decoder: &mut Decoder<'a>,
    read: impl FnOnce(&mut Decoder<'a>) -> Result<H>,
) -> Result<AnyHandle<'a>> {
    read(decoder).map(|value| value.as_handle().erase())
}

/// The error for a code that no row has.
#[cold]
pub fn unknown_code(decoder: &Decoder<'_>, root: Root, code: u64) -> Error {
    let versions::Codec { dialect, origin, .. } = decoder.codec();
    Error::new(format_args!(
        "the dialect `{dialect}` has no encoding of {root} with the code {code} for this version: {origin}"
    ))
}
