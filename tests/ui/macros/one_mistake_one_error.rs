#[irkind::dialect(name = "d", kinds(Pointer))]
struct D;

#[irkind::type_def(dialect = D, mnemonic = "ptr", format = "`<` $pointe `>`")]
struct Pointer<'c> {
    pointee: irkind::Type<'c>,
}

fn main() {
    let ctx = irkind::Context::new();
    Pointer::get(&ctx, irkind_builtin::IndexType::get(&ctx)).pointee();
}
