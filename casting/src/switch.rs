//! A `match` over kinds.

/// Runs the first arm whose kind a value has.
///
/// | Arm | Taken when |
/// |---|---|
/// | `name: Kind => ..` | the cast succeeds; `name` is its result |
/// | `name: A \| B => ..` | either cast succeeds; the body is compiled once for each type |
/// | `name: Kind where condition => ..` | the condition holds too; the source must be `Copy` |
/// | `_: Kind => ..` | the test passes; nothing is cast, so `Kind` may be a tuple |
/// | `name => ..` or `_ => ..` | no other arm was; `name` is the source |
///
/// Hierarchies are open, so the last arm must be the catch-all. The value is evaluated once and moved, and each failed
/// cast hands it on to the next arm, so it may be a `Box` or a `&mut`. Arms are not closures: `return`, `?`, `break`
/// and `continue` work as in a `match`.
///
/// ```
/// use irkind_casting::{cast_by_lookup, switch};
///
/// struct Number(i64);
/// struct Comment;
/// cast_by_lookup!(&str => Number, |text| text.parse().ok().map(Number));
/// cast_by_lookup!(&str => Comment, |text| text.starts_with("//").then_some(Comment));
///
/// fn describe(token: &str) -> String {
///     switch!(token, {
///         number: Number where number.0 < 0 => format!("minus {}", number.0.unsigned_abs()),
///         number: Number => number.0.to_string(),
///         _: Comment => String::new(),
///         other => format!("`{other}`"),
///     })
/// }
///
/// assert_eq!(["-1", "2", "// 3", "x"].map(describe), ["minus 1", "2", "", "`x`"]);
/// ```
///
/// Without a catch-all it does not compile:
///
/// ```compile_fail
/// # struct Number(i64);
/// # irkind_casting::cast_by_lookup!(&str => Number, |text| text.parse().ok().map(Number));
/// irkind_casting::switch!("1", { number: Number => number.0 });
/// ```
#[macro_export]
macro_rules! switch {
    ($value:expr, { $($arms:tt)* } $(,)?) => {
        match $value {
            source => $crate::__switch_arms!(source; $($arms)*),
        }
    };
}

/// Expands the first arm of a [`switch!`], with the remaining ones as its `else`.
#[doc(hidden)]
#[macro_export]
macro_rules! __switch_arms {
    ($source:ident; $(,)?) => {
        ::core::compile_error!("`switch!` must end with a catch-all arm, such as `_ => ..`")
    };
    ($source:ident; $name:tt => $body:expr $(,)?) => {{
        let $name = $source;
        $body
    }};
    ($source:ident; _: $($kind:ty)|+ $(where $guard:expr)? => $body:expr $(, $($rest:tt)*)?) => {
        match $(<$kind as $crate::Isa<_>>::is_possible(&$source))||+ {
            true $(if $guard)? => $body,
            _ => $crate::__switch_arms!($source; $($($rest)*)?),
        }
    };
    ($source:ident; $name:ident: $kind:ty => $body:expr $(, $($rest:tt)*)?) => {
        match $crate::try_cast::<$kind, _>($source) {
            ::core::result::Result::Ok($name) => $body,
            ::core::result::Result::Err(source) => $crate::__switch_arms!(source; $($($rest)*)?),
        }
    };
    ($source:ident; $name:ident: $kind:ty where $guard:expr => $body:expr $(, $($rest:tt)*)?) => {
        match $crate::dyn_cast::<$kind>($source) {
            ::core::option::Option::Some($name) if $guard => $body,
            _ => $crate::__switch_arms!($source; $($($rest)*)?),
        }
    };
    ($source:ident; $name:ident: $kind:ty | $($more:ty)|+ $(where $guard:expr)? => $body:expr $(, $($rest:tt)*)?) => {
        $crate::__switch_arms!(
            $source;
            $name: $kind $(where $guard)? => $body,
            $name: $($more)|+ $(where $guard)? => $body,
            $($($rest)*)?
        )
    };
    // As in a `match`, the comma after a block is optional.
    ($source:ident; $name:tt: $($kind:ty)|+ $(where $guard:expr)? => $body:block $($rest:tt)+) => {
        $crate::__switch_arms!($source; $name: $($kind)|+ $(where $guard)? => $body, $($rest)+)
    };
}
