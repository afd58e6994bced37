//! DWARF expressions, which tell a debugger how to compute a value or an address.

use crate::{DwarfOp, Llvm};

/// A program for DWARF's stack machine: `#llvm.di_expression<[DW_OP_plus_uconst(8), DW_OP_deref]>`.
///
/// ```
/// use irkind_llvm::{DiExpressionAttr, DiExpressionElemAttr, DwarfOp};
///
/// let ctx = irkind::Context::new();
/// let low_half = DiExpressionElemAttr::get_with(&ctx, DwarfOp::LlvmFragment, &[0, 32]);
/// let expression = DiExpressionAttr::get_with(&ctx, &[low_half]);
/// assert_eq!(expression.to_string(), "#llvm.di_expression<[DW_OP_LLVM_fragment(0, 32)]>");
/// ```
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_expression", format = "`<` (`[` list($operations)^ `]`)? `>`",
                   stripped)]
pub struct DiExpressionAttr<'c> {
    /// Its steps, in order.
    #[default(&[])]
    operations: &'c [DiExpressionElemAttr<'c>],
}

/// One step of a [`DiExpressionAttr`]: `DW_OP_plus_uconst(8)`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_expression_elem",
                   format = "$opcode (`(` custom<operands>(ref($opcode), $arguments)^ `)`)?")]
pub struct DiExpressionElemAttr<'c> {
    /// What it does.
    opcode: DwarfOp,
    /// Its operands. As in MLIR, their number is not checked.
    #[default(&[])]
    arguments: &'c [u64],
}

/// The text of a step's operands. They are numbers, except that `DW_OP_LLVM_convert` names encodings after its first.
mod operands {
    use crate::{DwarfEncoding, DwarfOp};
    use irkind::{ParseError, Parser, Printer};

    fn is_encoding(opcode: DwarfOp, index: usize) -> bool {
        opcode == DwarfOp::LlvmConvert && index > 0
    }

    pub(super) fn print(opcode: DwarfOp, operands: &[u64], printer: &mut Printer<'_>) {
        printer.separated(operands.iter().enumerate(), ", ", |printer, (index, &operand)| {
            let number = u32::try_from(operand).ok().filter(|_| is_encoding(opcode, index));
            match number.map(DwarfEncoding::try_from) {
                Some(Ok(encoding)) => printer.print(encoding),
                _ => printer.print(operand),
            }
        });
    }

    pub(super) fn parse<'a>(opcode: DwarfOp, parser: &mut Parser<'a>) -> Result<&'a [u64], ParseError> {
        let mut operands = smallvec::SmallVec::<[u64; 4]>::new();
        while operands.is_empty() || parser.eat(",") {
            let is_named = is_encoding(opcode, operands.len()) && !parser.peek_word().is_empty();
            operands.push(if is_named {
                u32::from(parser.parse::<DwarfEncoding>()?).into()
            } else {
                parser.parse()?
            });
        }
        Ok(parser.arena().slice(&operands))
    }
}
