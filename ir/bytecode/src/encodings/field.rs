//! The parameters that have a standard binary form.

use crate::{Decoder, Emit, Encoder, Error, Result};
use irkind::{AsHandle, Bytes};
use std::any::type_name;

/// A parameter that an [`Encoder`] writes and a [`Decoder`] reads, in the form that MLIR's encodings use for it.
///
/// | Parameter | Form |
/// |---|---|
/// | a handle | its index |
/// | an `Option` of a handle | its index, with a flag that says whether there is one |
/// | an unsigned integer | a varint |
/// | a signed integer | a signed varint |
/// | an enum with no fields, or flags | its number |
/// | `f32`, `f64` | its bits, as a signed varint |
/// | `bool` | a byte |
/// | `&str`, [`Bytes`] | its index among the strings |
/// | a slice | its length, and then each item |
/// | a pair | each part |
///
/// `Form` is always inferred. It only lets the `impl` for all handles stand beside the others.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no standard binary form",
    note = "write the row as `Kind {{ .. }}`, or the field as `name as module`"
)]
pub trait Field<'a, Form>: Copy + 'a {
    #[doc(hidden)]
    fn write(self, encoder: &mut Encoder<'a>);

    #[doc(hidden)]
    fn read(decoder: &mut Decoder<'a>) -> Result<Self>;
}

/// The `Form` of a handle.
#[derive(Debug)]
pub enum Indexed {}
/// The `Form` of a number or a string.
#[derive(Debug)]
pub enum Plain {}
/// The `Form` of an enum or of flags whose numbers are of the type `N`.
#[derive(Debug)]
pub struct Numbered<N>(N);

/// Implements `Field`, given the body of each method.
macro_rules! field {
    (<$($generic:ident $(: $bound:path)?),*> $ty:ty as $form:ty,
     |$this:ident, $encoder:ident| $write:expr, |$decoder:ident| $read:expr) => {
        impl<'a, $($generic $(: $bound)?),*> Field<'a, $form> for $ty {
            #[inline]
            fn write(self, $encoder: &mut Encoder<'a>) {
                let $this = self;
                $write;
            }

            #[inline(always)]
            fn read($decoder: &mut Decoder<'a>) -> Result<Self> {
                $read
            }
        }
    };
}

field!(<H: AsHandle<'a>> H as Indexed,
    |this, encoder| encoder.handle(Some(this), false),
    |decoder| decoder.handle(false).map(|value| value.expect("only an optional reference is absent")));
field!(<H: AsHandle<'a>> Option<H> as Option<Indexed>,
    |this, encoder| encoder.handle(this, true),
    |decoder| decoder.handle(true));

/// An integer, a `bool`, a plain enum, flags, or a slice of them: what [`varint`] and [`signed`] take.
pub trait Number<'a, Form>: Copy + 'a {
    fn write_as(self, is_signed: bool, encoder: &mut Encoder<'a>);

    fn read_as(is_signed: bool, decoder: &mut Decoder<'a>) -> Result<Self>;
}

impl<'a> Number<'a, Plain> for bool {
    fn write_as(self, is_signed: bool, encoder: &mut Encoder<'a>) {
        u8::from(self).write_as(is_signed, encoder);
    }

    fn read_as(is_signed: bool, decoder: &mut Decoder<'a>) -> Result<Self> {
        u64::read_as(is_signed, decoder).map(|number| number != 0)
    }
}

impl<'a, Form, T: Number<'a, Form>> Number<'a, [Form; 1]> for &'a [T] {
    fn write_as(self, is_signed: bool, encoder: &mut Encoder<'a>) {
        encoder.write(self.len());
        self.iter().for_each(|number| number.write_as(is_signed, encoder));
    }

    fn read_as(is_signed: bool, decoder: &mut Decoder<'a>) -> Result<Self> {
        decoder.slice(|decoder| T::read_as(is_signed, decoder))
    }
}

macro_rules! casts {
    ($($name:ident, $is_signed:literal, $form:literal;)*) => {$(
        #[doc = concat!("For `field as ", stringify!($name), "` in a row of [`encodings!`](crate::encodings): each number is ", $form, ",")]
        /// whatever its own type. The field is an integer, a `bool`, a plain enum, flags, or a slice of them.
        pub mod $name {
            use super::{Decoder, Encoder, Number, Result};

            /// Writes `value`.
            #[inline]
            pub fn write<'a, Form>(value: impl Number<'a, Form>, encoder: &mut Encoder<'a>) {
                value.write_as($is_signed, encoder);
            }

            /// Reads it.
            ///
            /// # Errors
            /// If a number does not fit a `T`.
            #[inline]
            pub fn read<'a, T: Number<'a, Form>, Form>(decoder: &mut Decoder<'a>) -> Result<T> {
                T::read_as($is_signed, decoder)
            }
        }
    )*};
}

casts! {
    varint, false, "an unsigned varint";
    signed, true, "a signed varint";
}

macro_rules! integers {
    ($emit:ident, $read:ident, $wide:ty: $($ty:ty)*) => {$(
        field!(<> $ty as Plain,
            |this, encoder| encoder.bytes().$emit(this as $wide),
            |decoder| narrow(decoder.cursor().$read()?));

        // irkind's macros give enums and flags these conversions. The type of the error keeps plain integers out.
        impl<'a, T: Copy + 'a + Into<$ty> + TryFrom<$ty, Error = irkind::Error>> Field<'a, Numbered<$ty>> for T {
            #[inline]
            fn write(self, encoder: &mut Encoder<'a>) {
                <$ty as Field<'a, Plain>>::write(self.into(), encoder);
            }

            #[inline]
            fn read(decoder: &mut Decoder<'a>) -> Result<Self> {
                Ok(T::try_from(<$ty as Field<'a, Plain>>::read(decoder)?)?)
            }
        }

        impl<'a> Number<'a, Plain> for $ty {
            #[inline]
            fn write_as(self, is_signed: bool, encoder: &mut Encoder<'a>) {
                if is_signed { encoder.write(self as i64) } else { encoder.write(self as u64) }
            }

            #[inline]
            fn read_as(is_signed: bool, decoder: &mut Decoder<'a>) -> Result<Self> {
                let bits = if is_signed { decoder.cursor().signed()?.cast_unsigned() } else { decoder.cursor().varint()? };
                // The writer's type may have had the other signedness.
                let fits = bits.unbounded_shr(Self::BITS) == 0 || bits.cast_signed() >> (Self::BITS - 1) == -1;
                if fits { Ok(bits as Self) } else { narrow(bits) }
            }
        }

        impl<'a, T: Copy + 'a + Into<$ty> + TryFrom<$ty, Error = irkind::Error>> Number<'a, Numbered<$ty>> for T {
            #[inline]
            fn write_as(self, is_signed: bool, encoder: &mut Encoder<'a>) {
                <$ty as Number<'a, Plain>>::write_as(self.into(), is_signed, encoder);
            }

            #[inline]
            fn read_as(is_signed: bool, decoder: &mut Decoder<'a>) -> Result<Self> {
                Ok(T::try_from(<$ty as Number<'a, Plain>>::read_as(is_signed, decoder)?)?)
            }
        }
    )*};
}

integers!(emit_varint, varint, u64: u8 u16 u32 u64 usize);
integers!(emit_signed, signed, i64: i8 i16 i32 i64 isize);

#[inline]
pub(crate) fn narrow<Wide: Copy + std::fmt::Display, T: TryFrom<Wide>>(value: Wide) -> Result<T> {
    T::try_from(value).map_err(|_| Error::new(format_args!("{value} is out of range for `{}`", type_name::<T>())))
}

field!(<> f64 as Plain,
    |this, encoder| encoder.write(this.to_bits().cast_signed()),
    |decoder| Ok(f64::from_bits(decoder.cursor().signed()?.cast_unsigned())));
field!(<> f32 as Plain,
    |this, encoder| encoder.write(i64::from(this.to_bits())),
    |decoder| narrow(decoder.cursor().signed()?).map(f32::from_bits));
field!(<> bool as Plain,
    |this, encoder| encoder.byte(this.into()),
    |decoder| Ok(decoder.cursor().byte()? != 0));
field!(<> Bytes<'a> as Plain,
    |this, encoder| encoder.string(this.0),
    |decoder| decoder.string().map(Bytes));
field!(<> &'a str as Plain,
    |this, encoder| encoder.string(this.as_bytes()),
    |decoder| str::from_utf8(decoder.string()?).map_err(|_| Error::new("expected a string in UTF-8")));
field!(<Form, T: Field<'a, Form>> &'a [T] as [Form; 1],
    |this, encoder| encoder.list(this.iter().copied()),
    |decoder| decoder.slice(#[inline(always)] |decoder| T::read(decoder)));
// Both parts are read before either can fail, as `Decoder::list` requires.
field!(<F, G, A: Field<'a, F>, B: Field<'a, G>> (A, B) as (F, G),
|this, encoder| (this.0.write(encoder), this.1.write(encoder)),
|decoder| match (A::read(decoder), B::read(decoder)) {
    (Ok(first), Ok(second)) => Ok((first, second)),
    (Err(error), _) | (_, Err(error)) => Err(error),
});

/// For `field as present` in a row of [`encodings!`](crate::encodings): the row is for values in which the `Option`
/// is set, and writes what it holds.
pub mod present {
    use super::{Decoder, Encoder, Field, Result};

    /// Writes what `value` holds, or declines.
    #[inline]
    pub fn write<'a, Form>(value: Option<impl Field<'a, Form>>, encoder: &mut Encoder<'a>) {
        match value {
            Some(value) => encoder.write(value),
            None => encoder.decline(),
        }
    }

    /// Reads it.
    ///
    /// # Errors
    /// If the entry holds something else.
    #[inline]
    pub fn read<'a, T: Field<'a, Form>, Form>(decoder: &mut Decoder<'a>) -> Result<Option<T>> {
        decoder.read().map(Some)
    }
}
