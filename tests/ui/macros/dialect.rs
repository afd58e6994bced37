#[irkind::dialect]
struct NoName;

#[irkind::dialect(name = "a.b")]
struct DottedName;

#[irkind::dialect(name = "a", types(A))]
struct UnknownOption;

#[irkind::dialect(name = "a")]
struct WithFields(u8);

#[irkind::extension()]
struct Generic<const N: usize>;

#[irkind::view(irkind::Type)]
struct NoTest;

#[irkind::view(irkind::Type, unless = f)]
struct UnknownViewOption;

fn main() {}
