//! The attributes other than numbers and enums.

use super::{ResultAccuracyModeV1Attr, TensorV1Attr, Vhlo, verify_portable};
use irkind::{Attribute, Bytes, Context, ParseError, Parser, Printer, Result, Type};
use irkind_builtin::text;

/// `#vhlo.bool_v1<true>`
#[irkind::attr_def(dialect = Vhlo, mnemonic = "bool_v1")]
pub struct BooleanV1Attr {
    /// The boolean.
    value: bool,
}

/// A string, or the name of a symbol: `#vhlo.string_v1<"main">`.
#[irkind::attr_def(dialect = Vhlo, mnemonic = "string_v1")]
pub struct StringV1Attr<'c> {
    /// Its bytes. The configuration of a custom call often is not UTF-8.
    value: Bytes<'c>,
}

impl<'c> StringV1Attr<'c> {
    /// Its text, if it is UTF-8.
    pub fn as_str(self) -> Option<&'c str> {
        str::from_utf8(self.value().0).ok()
    }
}

/// A type as an attribute: `#vhlo.type_v1<!vhlo.f32_v1>`.
#[irkind::attr_def(dialect = Vhlo, mnemonic = "type_v1", verify = verify_type)]
pub struct TypeV1Attr<'c> {
    /// The type.
    value: Type<'c>,
}

fn verify_type(_: &Context, attr: TypeV1AttrParams) -> Result<()> {
    verify_portable([attr.value])
}

/// A list of attributes: `#vhlo.array_v1<[#vhlo.bool_v1<true>]>`.
#[irkind::attr_def(dialect = Vhlo, mnemonic = "array_v1")]
pub struct ArrayV1Attr<'c> {
    /// The items, which may be of any dialect.
    value: &'c [Attribute<'c>],
}

/// Attributes by name: `#vhlo.dict_v1<{#vhlo.string_v1<"key"> = #vhlo.bool_v1<true>}>`.
#[irkind::attr_def(dialect = Vhlo, mnemonic = "dict_v1")]
pub struct DictionaryV1Attr<'c> {
    /// The entries, in the order in which they were given. The values may be of any dialect.
    #[text(with = entries)]
    value: &'c [(StringV1Attr<'c>, Attribute<'c>)],
}

impl<'c> DictionaryV1Attr<'c> {
    /// The value of the first entry with this name.
    pub fn lookup(self, name: &str) -> Option<Attribute<'c>> {
        self.value().iter().find(|(key, _)| key.value().0 == name.as_bytes()).map(|&(_, value)| value)
    }
}

/// `{key = value, key = value}`
mod entries {
    use super::*;

    type Entries<'a> = &'a [(StringV1Attr<'a>, Attribute<'a>)];

    pub(super) fn print<'a>(entries: Entries<'a>, printer: &mut Printer<'a>) {
        printer.write("{");
        printer.separated(entries, ", ", |printer, &(key, value)| {
            printer.print(key);
            printer.write(" = ");
            printer.print(value);
        });
        printer.write("}");
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<Entries<'a>, ParseError> {
        let entry = |parser: &mut Parser<'a>| Ok((parser.parse()?, parser.expect("=").and_then(|()| parser.parse())?));
        Ok(parser.arena().slice(&parser.list("{", "}", entry)?))
    }
}

/// The portable form of a [`TypeExtensionsAttr`](crate::stablehlo::TypeExtensionsAttr).
#[irkind::attr_def(dialect = Vhlo, mnemonic = "type_extensions_v1", format = "`<` struct(params) `>`")]
pub struct TypeExtensionsV1Attr<'c> {
    #[text(required, each = text::dynamic_size)]
    bounds: &'c [i64],
}

/// The portable form of an [`OutputOperandAliasAttr`](crate::stablehlo::OutputOperandAliasAttr).
#[irkind::attr_def(dialect = Vhlo, mnemonic = "output_operand_alias_v1", keys = "camelCase",
                   format = "`<` struct(params) `>`")]
pub struct OutputOperandAliasV1Attr<'c> {
    #[text(required)]
    output_tuple_indices: &'c [i64],
    operand_index: i64,
    #[text(required)]
    operand_tuple_indices: &'c [i64],
}

/// The portable form of an [`ArgResultAliasAttr`](crate::stablehlo::ArgResultAliasAttr). Only old files have it.
#[irkind::attr_def(dialect = Vhlo, mnemonic = "result_alias_v1", keys = "camelCase", format = "`<` struct(params) `>`")]
pub struct ArgResultAliasV1Attr<'c> {
    #[text(required)]
    arg_tuple_indices: &'c [i64],
    result_index: i64,
    #[text(required)]
    result_tuple_indices: &'c [i64],
    is_must_alias: bool,
}

/// The portable form of a [`ResultAccuracyAttr`](crate::stablehlo::ResultAccuracyAttr).
#[irkind::attr_def(dialect = Vhlo, mnemonic = "result_accuracy_v1", format = "`<` struct(params) `>`")]
pub struct ResultAccuracyV1Attr<'c> {
    #[text(with = text::f64)]
    atol: f64,
    #[text(with = text::f64)]
    rtol: f64,
    ulps: i64,
    mode: ResultAccuracyModeV1Attr<'c>,
}

/// The portable form of a [`ReplicaGroupMeshAxesAttr`](crate::stablehlo::ReplicaGroupMeshAxesAttr).
#[irkind::attr_def(dialect = Vhlo, mnemonic = "replica_group_mesh_axes_v1", format = "`<` struct(params) `>`")]
pub struct ReplicaGroupMeshAxesV1Attr<'c> {
    /// A [`MeshV1Attr`], or a [`StringV1Attr`] that names a mesh.
    mesh: Attribute<'c>,
    /// An array of [`AxisRefV1Attr`]s.
    axes: ArrayV1Attr<'c>,
}

/// The portable form of a [`MeshAttr`](crate::stablehlo::MeshAttr).
#[irkind::attr_def(dialect = Vhlo, mnemonic = "mesh_v1", format = "`<` struct(params) `>`")]
pub struct MeshV1Attr<'c> {
    /// An array of [`MeshAxisV1Attr`]s.
    axes: ArrayV1Attr<'c>,
    #[default(None)]
    device_ids: Option<TensorV1Attr<'c>>,
}

/// The portable form of a [`MeshAxisAttr`](crate::stablehlo::MeshAxisAttr).
#[irkind::attr_def(dialect = Vhlo, mnemonic = "mesh_axis_v1", format = "`<` struct(params) `>`")]
pub struct MeshAxisV1Attr<'c> {
    name: StringV1Attr<'c>,
    size: i64,
}

/// The portable form of an [`AxisRefAttr`](crate::stablehlo::AxisRefAttr).
#[irkind::attr_def(dialect = Vhlo, mnemonic = "axis_ref_v1", format = "`<` struct(params) `>`")]
pub struct AxisRefV1Attr<'c> {
    name: StringV1Attr<'c>,
    #[default(None)]
    sub_axis_info: Option<SubAxisInfoV1Attr<'c>>,
}

/// The portable form of a [`SubAxisInfoAttr`](crate::stablehlo::SubAxisInfoAttr).
#[irkind::attr_def(dialect = Vhlo, mnemonic = "sub_axis_info_v1", format = "`<` struct(params) `>`")]
pub struct SubAxisInfoV1Attr {
    pre_size: i64,
    size: i64,
}
