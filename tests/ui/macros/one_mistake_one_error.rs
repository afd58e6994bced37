//! Each declaration has one mistake, and neither its generated code nor its uses add an error.
use irkind::{Context, Param, Type};

#[irkind::dialect(name = "d", kinds(BadFormat, BadKeywordAttr, SameKeywordAttr, Holder))]
struct D;

#[irkind::type_def(dialect = D, mnemonic = "ptr", format = "`<` $pointe `>`")]
struct BadFormat<'c> {
    pointee: Type<'c>,
}

#[irkind::attr_def(dialect = D, mnemonic = "bad")]
enum BadKeyword { #[param(keyword = 1)] A }

#[irkind::attr_def(dialect = D, mnemonic = "same")]
enum SameKeyword { A, #[param(keyword = "a")] B }

#[derive(Clone, Copy, Param)]
enum Derived { A, #[param(keyword = "a")] B }

#[irkind::attr_def(dialect = D, mnemonic = "holder")]
struct Holder(Derived);

fn main() {
    let ctx = Context::new();
    BadFormat::get(&ctx, irkind_builtin::IndexType::get(&ctx)).pointee();
    BadKeywordAttr::get(&ctx, BadKeyword::A).to_string();
    SameKeywordAttr::get(&ctx, SameKeyword::B).to_string();
    Holder::get(&ctx, Derived::B).to_string();
}
