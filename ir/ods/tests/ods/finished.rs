//! The dialect that `finish.rs` finishes.

use crate::{
    imported::cc,
    values::{check, check_same, context},
};
use irkind::{Aliases, Replacer};
use irkind_builtin::{IndexType, IntegerType, ShapedType};
use irkind_bytecode::Reader;

#[test]
fn kinds_have_the_users_text_and_functions() {
    check("!cc.array<2 x ? x f32>", "!cc.array<2x?xf32>");
    check("#cc.window<4095, low [1] high[]>", "#cc.window<0xff, low[1] high[]>");
    check_same("tensor<2x2xf32, #cc<level 2 by columns>>");
    let ctx = context();
    for (text, message) in [("!cc.array<f32>", "needs a size"), ("tensor<2xf32, #cc<level 2 by rows>>", "ranks differ")]
    {
        assert!(ctx.parse_type(text).unwrap_err().to_string().contains(message), "{text}");
    }
}

#[test]
fn a_finished_kind_has_its_parameters_and_interfaces() {
    let ctx = context();
    let array: cc::ArrayType = ctx.parse("!cc.array<2xindex>").unwrap();
    assert_eq!((array.shape(), array.cast::<ShapedType>().element_count()), (&[2][..], Some(2)));
    let widened = Replacer::new(&ctx).rule(|_: IndexType| IntegerType::get(&ctx, 64)).replace(array);
    assert_eq!(widened.unwrap().to_string(), "!cc.array<2xi64>");
}

#[test]
fn a_dialect_with_its_own_parser_keeps_other_kinds() {
    check_same("#cc.bounds<3>");
}

#[test]
fn bytecode_has_the_imported_codes_and_layouts() {
    let ctx = context();
    // A small varint `n` is the byte `2n + 1`, and a signed one is doubled first. `None` stands for an index.
    let cases: [(&str, &[Option<u8>]); 3] = [
        (r#"#cc.axis<name = "x", size = 50, mode = max>"#, &[Some(3), Some(101), None]),
        (
            r#"#cc.axis<name = "x", size = 50, mode = max, priority = 7>"#,
            &[Some(5), None, Some(101), Some(21), Some(3), Some(29)],
        ),
        ("!cc.array<20x30xi8>", &[Some(1), None, Some(5), Some(81), Some(121)]),
    ];
    for (text, entry) in cases {
        let (mut aliases, mut file) = (Aliases::new(&ctx), Vec::new());
        aliases.insert("a", ctx.parse_attribute(text).unwrap()).unwrap();
        irkind_bytecode::write(&aliases, &mut file).unwrap();
        let is_entry = |bytes: &[u8]| bytes.iter().zip(entry).all(|(&byte, wanted)| wanted.is_none_or(|it| it == byte));
        assert!(file.windows(entry.len()).any(is_entry), "{text}");
        assert_eq!(Reader::new(&ctx, file).unwrap().aliases().unwrap().attribute("a"), aliases.attribute("a"));
    }
}
