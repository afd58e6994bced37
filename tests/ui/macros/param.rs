use irkind::Param;

#[derive(Clone, Copy, Param)]
enum Empty {}

#[derive(Clone, Copy, Param)]
struct WithBody(#[body] u8);

#[derive(Clone, Copy, Param)]
#[param(format = "")]
enum FormatOnAnEnum { A }

#[derive(Clone, Copy, Param)]
enum SameKeyword { A, #[param(keyword = "a")] B }

#[irkind::flags]
enum KeywordWithSeparator { #[param(keyword = "a|b")] A }

#[irkind::flags(separator = ";")]
enum BadSeparator { A }

#[irkind::flags(joiner = ",")]
enum UnknownOption { A }

#[derive(Clone, Copy, Param)]
struct WithSuffix<'c>(#[text(suffix)] irkind::Type<'c>);

#[irkind::flags]
enum FlagCalledNone { None }

#[irkind::flags]
enum FlagWithFields { A(u8) }

#[irkind::flags]
enum ComputedFlag { A = 1 << 2 }

#[irkind::flags]
enum NoBitLeft { A = 0x8000_0000_0000_0000, B }

#[irkind::flags]
enum ConditionalFlag { #[cfg(any())] A }

#[derive(Clone, Copy, Param)]
struct OptionOnAField(#[param(keyword = "a")] u8);

#[derive(Clone, Copy, Param)]
#[param(no_text, format = "$value")]
struct TextAndNone(u8);

#[derive(Clone, Copy, Param)]
union Union { a: u8 }

fn main() {}
