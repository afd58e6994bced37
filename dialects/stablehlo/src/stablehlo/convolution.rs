//! The layouts of a convolution's input, kernel and output.

use super::Stablehlo;
use irkind::{Context, Error, ParseError, Parser, Printer, Result};

/// The dimensions of a convolution: `#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>`.
///
/// The three lists are for the input, the kernel and the output, and give each dimension one role. A number is the
/// position of a spatial dimension. `#stablehlo.conv<raw input_batch_dimension = 0, ..>` is read too.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "conv", verify = verify, print = print, parse = parse)]
pub struct ConvDimensionNumbersAttr<'c> {
    /// The input's `b`.
    input_batch_dimension: i64,
    /// The input's `f`.
    input_feature_dimension: i64,
    /// The input's `0`, `1` and so on.
    input_spatial_dimensions: &'c [i64],
    /// The kernel's `i`.
    kernel_input_feature_dimension: i64,
    /// The kernel's `o`.
    kernel_output_feature_dimension: i64,
    /// The kernel's `0`, `1` and so on.
    kernel_spatial_dimensions: &'c [i64],
    /// The output's `b`.
    output_batch_dimension: i64,
    /// The output's `f`.
    output_feature_dimension: i64,
    /// The output's `0`, `1` and so on.
    output_spatial_dimensions: &'c [i64],
}

/// One tensor's dimensions: the two that letters stand for, and the spatial ones.
type Layout<'a> = (i64, i64, &'a [i64]);

/// For each of the three tensors, the text before its list, and its letters.
const SPELLINGS: [(&str, [&str; 2]); 3] = [("<", ["b", "f"]), ("x", ["i", "o"]), ("->", ["b", "f"])];

/// The keys of the `raw` form, for each tensor.
const KEYS: [[&str; 3]; 3] = [
    ["input_batch_dimension", "input_feature_dimension", "input_spatial_dimensions"],
    ["kernel_input_feature_dimension", "kernel_output_feature_dimension", "kernel_spatial_dimensions"],
    ["output_batch_dimension", "output_feature_dimension", "output_spatial_dimensions"],
];

fn layouts(conv: ConvDimensionNumbersAttrParams<'_>) -> [Layout<'_>; 3] {
    [
        (conv.input_batch_dimension, conv.input_feature_dimension, conv.input_spatial_dimensions),
        (conv.kernel_input_feature_dimension, conv.kernel_output_feature_dimension, conv.kernel_spatial_dimensions),
        (conv.output_batch_dimension, conv.output_feature_dimension, conv.output_spatial_dimensions),
    ]
}

/// The role of each dimension, where 0 and 1 are the letters and 2 is the first spatial dimension.
fn roles((first, second, spatial): Layout<'_>) -> Option<Vec<i64>> {
    invert(&[&[first, second], spatial].concat())
}

/// The inverse of a permutation, or `None` if `indices` are not one.
fn invert(indices: &[i64]) -> Option<Vec<i64>> {
    let mut inverse = vec![None; indices.len()];
    for (position, &index) in (0..).zip(indices) {
        *inverse.get_mut(usize::try_from(index).ok()?)? = Some(position);
    }
    inverse.into_iter().collect()
}

fn verify(_: &Context, conv: ConvDimensionNumbersAttrParams) -> Result<()> {
    let mut tensors = ["input", "kernel", "output"].into_iter().zip(layouts(conv));
    match tensors.find(|&(_, layout)| roles(layout).is_none()) {
        Some((tensor, _)) => Err(Error::new(format_args!("each dimension of the {tensor} must have exactly one role"))),
        None => Ok(()),
    }
}

fn print<'a>(conv: ConvDimensionNumbersAttr<'a>, printer: &mut Printer<'a>) {
    for ((before, letters), layout) in SPELLINGS.into_iter().zip(layouts(conv.params())) {
        write!(printer, "{before}[");
        printer.separated(roles(layout).expect("the verifier checked it"), ", ", |printer, role| match role {
            0 | 1 => printer.write(letters[role as usize]),
            _ => printer.print(role - 2),
        });
        printer.write("]");
    }
    printer.write(">");
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<ConvDimensionNumbersAttr<'a>, ParseError> {
    let (start, mut layouts) = (parser.position(), [Layout::default(); 3]);
    if parser.eat("<") && parser.eat("raw") {
        parse_raw(parser, &mut layouts)?;
    } else {
        parser.rewind(start);
        for ((before, letters), layout) in SPELLINGS.into_iter().zip(&mut layouts) {
            *layout = parser.expect(before).and_then(|()| parse_layout(parser, letters))?;
        }
        parser.expect(">")?;
    }
    let [(b, f, input), (i, o, kernel), (out_b, out_f, output)] = layouts;
    Ok(ConvDimensionNumbersAttr::try_get(parser.context(), b, f, input, i, o, kernel, out_b, out_f, output)?)
}

fn parse_layout<'a>(parser: &mut Parser<'a>, letters: [&str; 2]) -> Result<Layout<'a>, ParseError> {
    let (start, [first, second]) = (parser.start(), letters);
    let roles = parser.list("[", "]", |parser| match letters.iter().position(|letter| parser.eat(letter)) {
        Some(role) => Ok(role as i64),
        None if parser.peek_word().is_empty() => Ok(i64::from(parser.parse::<u32>()?) + 2),
        None => Err(parser.expected(format_args!("`{first}`, `{second}` or a number"))),
    })?;
    if let Some(&[first, second, ref spatial @ ..]) = invert(&roles).as_deref() {
        return Ok((first, second, parser.arena().slice(spatial)));
    }
    let message = format_args!("expected `{first}`, `{second}` and the numbers from 0 up, each once");
    Err(parser.error_at(start..parser.position(), message))
}

/// Parses `key = value` entries up to the closing `>`. A comma may follow the last.
fn parse_raw<'a>(parser: &mut Parser<'a>, layouts: &mut [Layout<'a>; 3]) -> Result<(), ParseError> {
    let mut unseen: Vec<_> = KEYS.as_flattened().iter().enumerate().collect();
    while !parser.eat(">") {
        let found = unseen.iter().position(|(_, key)| parser.eat(key));
        let (index, _) = unseen.remove(found.ok_or_else(|| parser.expected("a parameter that is not given yet"))?);
        parser.expect("=")?;
        match (&mut layouts[index / 3], index % 3) {
            ((dimension, ..), 0) | ((_, dimension, _), 1) => *dimension = parser.parse()?,
            ((.., spatial), _) => *spatial = parser.parse()?,
        }
        if !parser.eat(",") {
            return parser.expect(">");
        }
    }
    Ok(())
}
