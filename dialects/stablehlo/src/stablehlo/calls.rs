//! How a program deals with what is outside it: channels, and buffers that a call reuses.

use super::Stablehlo;

/// The channel of a send, a receive or a collective operation: `#stablehlo.channel_handle<handle = 1, type = 2>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "channel_handle", format = "`<` struct(params) `>`")]
pub struct ChannelHandleAttr {
    /// Its number. One below 1 means that there is no channel.
    handle: i64,
    /// 1 between devices, 2 from a device to the host, and 3 from the host to a device.
    #[text(key = "type")]
    ty: i64,
}

/// Says that a result of a custom call has the buffer of an operand:
/// `#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 1, operand_tuple_indices = []>`.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "output_operand_alias", format = "`<` struct(params) `>`")]
pub struct OutputOperandAliasAttr<'c> {
    /// The path to the result through nested tuples.
    #[text(required)]
    output_tuple_indices: &'c [i64],
    /// Which operand.
    operand_index: i64,
    /// The path within that operand.
    #[text(required)]
    operand_tuple_indices: &'c [i64],
}

/// Says that a result of a function may have the buffer of the argument that this is on:
/// `#stablehlo.result_alias<tuple_indices = [1], result_index = [0, 2], must_alias>`. Only old files have it.
#[irkind::attr_def(dialect = Stablehlo, mnemonic = "result_alias",
                   format = "`<` (`tuple_indices` `=` $arg_tuple_indices^ `,`)?
                             `result_index` `=` `[` $result_index (`,` list($result_tuple_indices)^)? `]`
                             (`,` flag($is_must_alias)^)? `>`")]
pub struct ArgResultAliasAttr<'c> {
    /// The path within the argument through nested tuples.
    arg_tuple_indices: &'c [i64],
    /// Which result.
    result_index: i64,
    /// The path within that result.
    result_tuple_indices: &'c [i64],
    /// Whether the buffer must be shared.
    #[default(false)]
    #[text(key = "must_alias")]
    is_must_alias: bool,
}
