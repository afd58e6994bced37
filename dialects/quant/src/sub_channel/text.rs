//! The text of a sub-channel type, whose scales stand in one pair of braces for each dimension.

use super::{SubChannelType, round};
use crate::{
    Scaling,
    scaling::{format_of, verify_scales},
    uniform::parse_head,
};
use irkind::{ParseError, Parser, Printer};
use irkind_builtin::{FloatFormat, FloatValue};

pub(super) fn print<'a>(ty: SubChannelType<'a>, printer: &mut Printer<'a>) {
    printer.write("<");
    printer.print(ty.storage());
    printer.write(":");
    printer.print(ty.expressed_type());
    printer.list(":{", ty.blocks(), "}, ");
    let format = format_of(ty.expressed_type());
    printer.separated(ty.scalings().iter().enumerate(), ", ", |printer, (index, &scaling)| {
        print_braces("{", ty.shape(), index, printer);
        print_scaling(format, scaling, printer);
        print_braces("}", ty.shape(), index + 1, printer);
    });
    printer.write(">");
}

/// Writes `brace` once for each dimension that has a boundary after `count` scalings.
fn print_braces(brace: &str, shape: &[usize], count: usize, printer: &mut Printer<'_>) {
    let mut stride = 1;
    for size in shape.iter().rev() {
        stride *= size;
        if !count.is_multiple_of(stride) {
            return;
        }
        printer.write(brace);
    }
}

/// MLIR prints a scale as a value of the expressed type, but parses it as an `f64`. That text does not read back if
/// it is hexadecimal bits, or if its rounded digits fall just outside the type's range. Such a scale is printed as an
/// `f64` instead.
fn print_scaling(format: FloatFormat, scaling: Scaling, printer: &mut Printer<'_>) {
    let reads_back = |text: &String| {
        text.parse().is_ok_and(|scale| {
            round(format, scale) == Some(scaling.scale) && verify_scales(format, &[Scaling::new(scale, 0)]).is_ok()
        })
    };
    let Some(text) = FloatValue::from(scaling.scale).convert(format).map(|value| value.to_string()).filter(reads_back)
    else {
        return printer.print(scaling);
    };
    printer.write(&text);
    if scaling.zero_point != 0 {
        write!(printer, ":{}", scaling.zero_point);
    }
}

pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<SubChannelType<'a>, ParseError> {
    let (storage, expressed_type) = parse_head(parser)?;
    parser.expect(":")?;
    let blocks = parser.list("{", "}", Parser::parse)?;
    parser.expect(",")?;
    let (shape, scalings) = parse_grid(parser)?;
    parser.expect(">")?;
    Ok(SubChannelType::try_get(parser.context(), storage, expressed_type, &blocks, &shape, &scalings)?)
}

/// Parses the nested lists with no recursion, and returns their shape and their items.
fn parse_grid(parser: &mut Parser<'_>) -> Result<(Vec<usize>, Vec<Scaling>), ParseError> {
    parser.expect("{")?;
    // The length of the lists at each depth, or 0 until the first of them ends.
    let mut shape = vec![0];
    while parser.eat("{") {
        shape.push(0);
    }
    // The number of items so far in each list that is open.
    let (mut open, mut scalings) = (shape.clone(), Vec::new());
    loop {
        scalings.push(parser.parse()?);
        loop {
            let Some(length) = open.pop().map(|earlier| earlier + 1) else { return Ok((shape, scalings)) };
            if parser.eat(",") {
                open.push(length);
                break;
            }
            let expected = std::mem::replace(&mut shape[open.len()], length);
            if expected != 0 && expected != length && parser.peek() == Some(b'}') {
                return Err(parser.error(format_args!("this list has {length} items, and an earlier one {expected}")));
            }
            if !parser.eat("}") {
                return Err(parser.expected_one_of(&[",", "}"]));
            }
        }
        while open.len() < shape.len() {
            parser.expect("{")?;
            open.push(0);
        }
    }
}
