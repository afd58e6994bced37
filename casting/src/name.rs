//! Short type names for messages.

use core::any::type_name;
use core::fmt;

/// Writes the name of `T` without module paths or lifetimes.
///
/// Like [`type_name`], this is for people to read; it does not identify a type.
///
/// ```
/// use std::{borrow::Cow, fmt};
/// use irkind_casting::fmt_type_name;
///
/// assert_eq!(fmt::from_fn(fmt_type_name::<Vec<Cow<'_, str>>>).to_string(), "Vec<Cow<str>>");
/// ```
pub fn fmt_type_name<T: ?Sized>(f: &mut fmt::Formatter<'_>) -> fmt::Result {
    shorten(type_name::<T>(), f)
}

fn shorten(mut rest: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    while !rest.is_empty() {
        // A path ends at punctuation. The braces belong to segments such as `{{closure}}`.
        let end = rest.find(|c| "<>()[],;&*' ".contains(c)).unwrap_or(rest.len());
        let (path, tail) = rest.split_at(end);
        f.write_str(path.rsplit_once("::").map_or(path, |(_, name)| name))?;

        rest = if let Some(arguments) = tail.strip_prefix("<'_") {
            let arguments = arguments.trim_start_matches(", '_");
            match arguments.strip_prefix(", ") {
                Some(types) => {
                    f.write_str("<")?;
                    types
                }
                None => arguments.strip_prefix('>').unwrap_or(arguments),
            }
        } else if let Some(referent) = tail.strip_prefix("'_ ") {
            referent
        } else {
            let (punctuation, tail) = tail.split_at(tail.len().min(1));
            f.write_str(punctuation)?;
            tail
        };
    }
    Ok(())
}
