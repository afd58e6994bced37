//! The trait of an interface is named where its value type is meant.
use irkind_builtin::IntegerType;

#[irkind::type_interface(SizedType)]
trait SizeOf {
    fn bits(self) -> u64;
}

#[irkind::dialect(name = "d", kinds(WordType))]
struct D;

#[irkind::type_def(dialect = D, mnemonic = "word", implements(SizeOf))]
struct WordType;

impl SizeOf for WordType<'_> {
    fn bits(self) -> u64 { 36 }
}

#[irkind::extension(SizeOf for IntegerType)]
struct Sizes;

impl SizeOf<Sizes> for IntegerType<'_> {
    fn bits(self) -> u64 { 1 }
}

#[irkind::type_interface(extends(irkind_builtin::Shaped))]
struct GridType;

fn main() {
    WordType::get(&irkind::Context::new()).cast::<SizedType>().bits();
}
