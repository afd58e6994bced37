#[irkind::dialect(name = "d")]
struct D;

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` $a `>`")]
struct LeftOut { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` $a $a $b `>`")]
struct Twice { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` $c `>`")]
struct Unknown { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` $a, $b `>`")]
struct Stray { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` $a $b `>")]
struct OpenLiteral { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` `a b` $a $b `>`")]
struct BadLiteral { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` $a list($b `>`")]
struct OpenDirective { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` () : ($a^ $b)? `>`")]
struct EmptyFirstBranch { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` `x` (`,` $a^)? (`,` $b^)? `>`")]
struct GroupsAlike { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` `x` (`,` $a^)? `,` $b `>`")]
struct GroupLikeWhatFollows { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` $a `>` (`,` $b^)?")]
struct GroupAtTheEnd { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` custom<m>(ref($a), $b) $a `>`")]
struct RefTooEarly { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` $a $b (`x`)? `>`")]
struct GroupWithoutParameter { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` custom<1>($a, $b) `>`")]
struct CustomWithoutModule { a: Option<u8>, b: Option<u8> }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` $a $b `>`")]
struct BodyNotOptional { a: u8, #[body] b: u8 }

#[irkind::type_def(dialect = D, mnemonic = "a", format = "`<` flag($value) `>`")]
struct FlagWithText(#[text(with = m)] bool);

#[irkind::attr_def(dialect = D, mnemonic = "a", format = "`<` $value `>`")]
struct SuffixInFormat<'c>(#[text(suffix)] irkind::Type<'c>);

fn main() {}
