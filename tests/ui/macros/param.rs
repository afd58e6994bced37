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

#[derive(Clone, Copy, Param)]
enum BadKeyword { #[param(keyword = "1st")] A }

#[irkind::flags(separator = ";")]
enum BadSeparator { A }

#[irkind::flags(joiner = ",")]
enum UnknownOption { A }

#[irkind::flags]
enum ZeroFlag { A = 0 }

#[irkind::flags]
enum FlagCalledNone { None }

fn main() {}
