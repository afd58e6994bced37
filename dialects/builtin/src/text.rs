//! MLIR's usual spellings for the parameters of your own kinds.
//!
//! Each module has a `print` and a `parse`. Name it in `#[text(with = ..)]`, or call the two from hand-written text.
//!
//! ```
//! use irkind::Type;
//! use irkind_builtin::{AffineMapAttr, Builtin, text};
//!
//! #[irkind::dialect(name = "toy", kinds(TileType), depends(Builtin))]
//! struct Toy;
//!
//! #[irkind::type_def(dialect = Toy, mnemonic = "tile", format = "`<` $shape `` $element `,` $order `>`")]
//! struct TileType<'c> {
//!     #[text(with = text::dimensions_x)]
//!     shape: &'c [i64],
//!     element: Type<'c>,
//!     #[text(with = text::affine_map)]
//!     order: AffineMapAttr<'c>,
//! }
//!
//! let ctx = irkind::Context::new();
//! ctx.load::<Toy>();
//! let tile: TileType = ctx.parse("!toy.tile<4 x ? x f32, (i, j) -> (j, i)>")?;
//! assert_eq!(tile.to_string(), "!toy.tile<4x?xf32, (d0, d1) -> (d1, d0)>");
//! # Ok::<(), irkind::ParseError>(())
//! ```

use crate::{
    AffineExpr, AffineMapAttr, FloatFormat, FloatValue, IntRef, IntegerSetAttr, affine,
    types::shape::{self, Shape},
};
use irkind::{ParseError, Parser, Printer};

/// Declares a module with the `print` and `parse` functions for one type of parameter.
macro_rules! spelling {
    (
        $(#[$docs:meta])*
        $name:ident: $ty:ty, |$value:ident, $printer:ident| $print:expr, |$parser:ident| $parse:expr $(,)?
    ) => {
        $(#[$docs])*
        pub mod $name {
            use super::*;

            /// Prints the parameter.
            pub fn print<'a>($value: $ty, $printer: &mut Printer<'a>) {
                $print
            }

            /// Parses the parameter.
            ///
            /// # Errors
            /// If something else comes next.
            pub fn parse<'a>($parser: &mut Parser<'a>) -> Result<$ty, ParseError> {
                $parse
            }
        }
    };
}

spelling! {
    /// A `&[i64]` as sizes with `x` between them: `4x?x8`, where `?` is [`DYNAMIC`](crate::DYNAMIC). No sizes are `[]`.
    dimensions: &'a [i64],
    |sizes, printer| match sizes {
        [] => printer.write("[]"),
        _ => printer.separated(sizes.iter().copied(), "x", shape::print_size),
    },
    |parser| Ok(parser.arena().slice(&shape::parse_separated_sizes(parser)?)),
}

spelling! {
    /// A `&[i64]` as sizes with an `x` after each, to stand before an element type: the `4x?x` of `4x?xf32`.
    dimensions_x: &'a [i64],
    |sizes, printer| shape::print_shape(printer, Some(sizes)),
    |parser| {
        let mut sizes = Shape::new();
        shape::parse_sizes(parser, &mut sizes).map(|()| parser.arena().slice(&sizes))
    },
}

spelling! {
    /// An `Option<&[i64]>` as in [`dimensions_x`], where `None` is the unranked `*x`.
    optional_dimensions_x: Option<&'a [i64]>,
    |sizes, printer| shape::print_shape(printer, sizes),
    |parser| {
        let mut sizes = Shape::new();
        Ok(shape::parse_shape(parser, &mut sizes)?.then(|| parser.arena().slice(&sizes)))
    },
}

spelling! {
    /// A `&[(i64, bool)]` as a vector's sizes, each with whether it is scalable: the `4x[8]x` of `4x[8]xf32`.
    scalable_dimensions_x: &'a [(i64, bool)],
    |sizes, printer| shape::print_scalable_sizes(printer, sizes.iter().copied()),
    |parser| {
        let mut sizes = smallvec::SmallVec::<[_; 8]>::new();
        shape::parse_scalable_sizes(parser, |size, is_scalable| sizes.push((size, is_scalable)))?;
        Ok(parser.arena().slice(&sizes))
    },
}

spelling! {
    /// An `i64` that may be [`DYNAMIC`](crate::DYNAMIC), as a stride is: `-4` or `?`.
    dynamic_size: i64,
    |size, printer| shape::print_size(printer, size),
    |parser| shape::parse_signed_size(parser),
}

spelling! {
    /// An [`IntRef`], which is an integer of any size: `-12`. This is also its text with no `#[text(..)]`.
    integer: IntRef<'a>,
    |value, printer| printer.print(value),
    |parser| parser.parse(),
}

spelling! {
    /// A [`FloatValue`] of any format: `1.500000e+00` for an `f64`, and `1.500000e+00 : f16` for the others.
    ///
    /// If another parameter fixes the format, call [`FloatValue::print`] and [`FloatValue::parse`] instead.
    float: FloatValue,
    |value, printer| {
        value.print(printer);
        if value.format() != FloatFormat::F64 {
            write!(printer, " : {}", value.format());
        }
    },
    |parser| {
        let start = parser.position();
        parser.number()?;
        let format = parser.eat(":").then(|| FloatFormat::from_keyword(parser.peek_word())).flatten();
        parser.rewind(start);
        let value = FloatValue::parse(parser, format.unwrap_or(FloatFormat::F64))?;
        if format.is_some() {
            parser.expect(":").and_then(|()| parser.word())?;
        }
        Ok(value)
    },
}

spelling! {
    /// An `f32` with MLIR's digits: `2.500000e-01`.
    f32: std::primitive::f32,
    |value, printer| FloatValue::from(value).print(printer),
    |parser| FloatValue::parse(parser, FloatFormat::F32).map(FloatValue::to_f32),
}

spelling! {
    /// An `f64` with MLIR's digits: `2.500000e-01`.
    f64: std::primitive::f64,
    |value, printer| FloatValue::from(value).print(printer),
    |parser| FloatValue::parse(parser, FloatFormat::F64).map(FloatValue::to_f64),
}

spelling! {
    /// One [`AffineExpr`], whose dimensions are `d0`, `d1`, .. and whose symbols are `s0`, `s1`, ..: `d0 * 4 + s0`.
    affine_expr: AffineExpr<'a>,
    |expr, printer| affine::print::print_bare_expr(expr, printer),
    |parser| affine::parse::parse_bare_expr(parser),
}

spelling! {
    /// An [`AffineMapAttr`] with no `affine_map<..>` around it: `(d0)[s0] -> (d0 + s0)`. The whole form and an alias
    /// are read too.
    affine_map: AffineMapAttr<'a>,
    |map, printer| affine::print::print_bare_map(map, printer),
    |parser| if parser.peek() == Some(b'(') { affine::parse::parse_bare_map(parser) } else { parser.parse() },
}

spelling! {
    /// An [`IntegerSetAttr`] with no `affine_set<..>` around it: `(d0) : (d0 >= 0)`. The whole form and an alias are
    /// read too.
    integer_set: IntegerSetAttr<'a>,
    |set, printer| affine::print::print_bare_set(set, printer),
    |parser| if parser.peek() == Some(b'(') { affine::parse::parse_bare_set(parser) } else { parser.parse() },
}
