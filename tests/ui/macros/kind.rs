#[irkind::dialect(name = "d", kinds(NoLifetime))]
struct D;

#[irkind::type_def(mnemonic = "a")]
struct NoDialect;

#[irkind::type_def(dialect = D)]
struct NoMnemonic;

#[irkind::type_def(dialect = D, mnemonic = "two words")]
struct BadMnemonic;

#[irkind::type_def(dialect = D, mnemonic = "a", mnemonic = "b")]
struct Twice;

#[irkind::type_def(dialect = D, mnemonic = "a", verifier = f)]
struct UnknownOption;

#[irkind::type_def(dialect = D, mnemonic = "a")]
fn not_a_struct() {}

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct Generic<T>(T);

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct TwoLifetimes<'a, 'b>(&'a str, &'b str);

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct Bounded<'c>(&'c str)
where
    'c: 'static;

#[irkind::type_def(dialect = D, mnemonic = "a", abstract)]
struct AbstractWithFields(u8);

#[irkind::type_def(dialect = D, mnemonic = "a", abstract, verify = f)]
struct AbstractWithVerifier;

#[irkind::type_def(dialect = D, mnemonic = "a", flags)]
struct FlagsOnAStruct;

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct Reserved {
    get: u8,
}

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct UnknownFieldOption(#[text(using = m)] u8);

#[irkind::type_def(dialect = D, mnemonic = "a", print = f)]
struct PrintAlone;

#[irkind::type_def(dialect = D, mnemonic = "a", print = f, parse = g, format = "")]
struct FormatAndFunctions;

#[irkind::type_def(dialect = D, mnemonic = "a", unprefixed, wrapped)]
struct TwoStyles;

#[irkind::type_def(dialect = D, mnemonic = "a", verify_body = f)]
struct NoBody;

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct TwoBodies(#[body] u8, #[body] u8);

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct BodyWithDefault(#[body] #[default(1)] u8);

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct OwnsAString(String);

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct Conditional(#[cfg(any())] u8);

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct TwoDefaults(#[default(1)] #[default(2)] u8);

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct OwnsAVector(Option<std::vec::Vec<u8>>);

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct NoLifetime(&str);

#[irkind::attr_def(dialect = D, mnemonic = "a")]
struct TwoSuffixes<'c>(#[text(suffix)] irkind::Type<'c>, #[text(also_suffix)] irkind::Type<'c>);

#[irkind::type_def(dialect = D, mnemonic = "a")]
struct WithAndList<'c>(#[text(with = m, list)] &'c [u8]);

#[irkind::type_def(dialect = D, mnemonic = "a", keys = "kebab-case")]
struct UnknownKeys(u8);

#[irkind::type_def(dialect = D, mnemonic = "a", alias = "a.b")]
struct DottedAlias;

fn main() {}
