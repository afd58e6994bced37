//! `Display` and `Debug` for handles.

use super::Detail;
use crate::{AnyHandle, Handle, Printer, RootMarker, error::shortened};
use std::fmt;

fn print(value: AnyHandle<'_>, sink: &mut dyn fmt::Write, detail: Detail) -> fmt::Result {
    let mut printer = Printer::new(sink);
    printer.detail = detail;
    printer.print_inline(value, Printer::print_whole);
    printer.finish()
}

impl<'c, R: RootMarker> Handle<'c, R> {
    /// Its text for a diagnostic, in which each recursive value is shown by its name alone, with no body.
    ///
    /// ```
    /// #[irkind::dialect(name = "toy", kinds(StructType))]
    /// struct Toy;
    ///
    /// #[irkind::type_def(dialect = Toy, mnemonic = "struct")]
    /// struct StructType<'c> {
    ///     name: &'c str,
    ///     #[body]
    ///     fields: &'c [irkind::Type<'c>],
    /// }
    ///
    /// let ctx = irkind::Context::new();
    /// let list = StructType::get(&ctx, "list");
    /// list.set_fields(&[list.into()])?;
    /// assert_eq!(list.brief().to_string(), r#"!toy.struct<"list">"#);
    /// # Ok::<(), irkind::Error>(())
    /// ```
    pub fn brief(self) -> impl fmt::Display + 'c {
        fmt::from_fn(move |f| print(self.erase(), f, Detail::NoBodies))
    }
}

impl<R: RootMarker> fmt::Display for Handle<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (f.precision(), f.width()) {
            (None, None) => print(self.erase(), f, Detail::Full),
            // A precision counts characters, and each takes at most four bytes. So `pad` always cuts the ellipsis off.
            (Some(precision), _) => {
                f.pad(&shortened(self.erase(), precision.saturating_add(1).saturating_mul(4)).to_string())
            }
            (None, Some(_)) => f.pad(&self.erase().to_string()),
        }
    }
}

impl<R: RootMarker> fmt::Debug for Handle<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&shortened(fmt::from_fn(|f| print(self.erase(), f, Detail::Shallow)), 200), f)
    }
}
