//! Every form in which values get from one context to another. The fuzz targets use them too.

use crate::stateful::{FreshAttr, KernelAttr};
use irkind::{Aliases, AnyHandle, Attribute, Context, Order, Parser, Replacer, Root, Type, Walk};
use irkind_bytecode::Reader;
use std::error::Error;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Form {
    /// For this release of MLIR.
    AliasFile(u32),
    /// Lines of a host's own, which each hold a value.
    HostFile,
    /// For this release of MLIR.
    Bytecode(u32),
    Serde,
    Import,
}

impl Form {
    pub const ALL: [Self; 7] = [
        Self::AliasFile(22),
        Self::AliasFile(24),
        Self::HostFile,
        Self::Bytecode(22),
        Self::Bytecode(24),
        Self::Serde,
        Self::Import,
    ];

    /// `values`, saved from `from` in this form and loaded into `to`.
    ///
    /// # Errors
    /// If they cannot be saved.
    ///
    /// # Panics
    /// If they are saved and do not load.
    pub fn copy<'a, 'b>(
        self,
        from: &'a Context,
        values: &[AnyHandle<'a>],
        to: &'b Context,
    ) -> Result<Vec<AnyHandle<'b>>, Box<dyn Error>> {
        let (mut aliases, mut file) = (named(from, values), Vec::new());
        let in_order = |loaded: Aliases<'b>| {
            let find = |(index, value): (usize, &AnyHandle<'_>)| match value.root() {
                Root::Attribute => loaded.attribute(&format!("v{index}")).map(AnyHandle::from),
                Root::Type => loaded.ty(&format!("v{index}")).map(AnyHandle::from),
            };
            values.iter().enumerate().map(find).collect::<Option<_>>().expect("every name is kept")
        };
        let loaded: Result<_, Box<dyn Error>> = match self {
            Self::AliasFile(release) => {
                aliases.set_mlir_version(release);
                aliases.write(&mut file)?;
                to.parse_aliases(str::from_utf8(&file)?).map(in_order).map_err(Into::into)
            }
            Self::HostFile => {
                Aliases::new(from).write_with(&mut file, |printer| {
                    for &value in values {
                        match value.root() {
                            Root::Attribute => printer.list("attribute(", &[value.cast::<Attribute>()], ")\n"),
                            Root::Type => printer.list("type(", &[value.cast::<Type>()], ")\n"),
                        }
                    }
                })?;
                read_host_file(to, str::from_utf8(&file)?).map_err(Into::into)
            }
            Self::Bytecode(release) => {
                aliases.set_mlir_version(release);
                irkind_bytecode::write(&aliases, &mut file)?;
                Reader::new(to, file.clone()).and_then(|mut reader| reader.aliases()).map(in_order).map_err(Into::into)
            }
            Self::Serde => {
                file = serde_json::to_vec(&from.serializable(&values))?;
                to.deserialize(&mut serde_json::Deserializer::from_slice(&file)).map_err(Into::into)
            }
            Self::Import => {
                let mut importer = Replacer::new(to);
                values.iter().map(|&value| Ok(to.adopt(importer.replace(value)?)?)).collect()
            }
        };
        Ok(loaded.unwrap_or_else(|error| {
            panic!("{self:?} saves and does not load: {error}\n{}", String::from_utf8_lossy(&file))
        }))
    }
}

fn read_host_file<'c>(ctx: &'c Context, text: &str) -> Result<Vec<AnyHandle<'c>>, irkind::ParseError> {
    let mut values = Vec::new();
    let item = |parser: &mut Parser<'_>| {
        let is_type = parser.word()? == "type";
        parser.expect("(")?;
        values.push(if is_type {
            parser.parse_for::<Type>(ctx)?.into()
        } else {
            parser.parse_for::<Attribute>(ctx)?.into()
        });
        parser.expect(")")
    };
    ctx.parse_with(text, |parser| parser.parse_file(item).map(drop)).map(|()| values)
}

/// `values`, under the names `v0`, `v1` and so on.
pub fn named<'c>(ctx: &'c Context, values: &[AnyHandle<'c>]) -> Aliases<'c> {
    let mut aliases = Aliases::new(ctx);
    values.iter().enumerate().for_each(|(index, &value)| aliases.insert(&format!("v{index}"), value).unwrap());
    aliases
}

/// Whether `test` is true of `value` or of anything that it holds.
pub fn holds<'c>(value: AnyHandle<'c>, test: impl Fn(AnyHandle<'c>) -> bool) -> bool {
    value.walk(Order::Pre, |part| if test(part) { Walk::Stop } else { Walk::Advance }) == Walk::Stop
}

/// Checks that the values of two contexts are alike. An alias file shows their sharing, identities, bodies and
/// resources, and a fingerprint does not depend on any text.
#[track_caller]
pub fn check_alike(form: Form, saved: &[AnyHandle<'_>], loaded: &[AnyHandle<'_>]) {
    fn text(values: &[AnyHandle<'_>]) -> Option<String> {
        named(values.first()?.context(), values).to_text().ok()
    }
    let (before, after) = (text(saved), text(loaded));
    assert!(
        before == after,
        "{form:?} saves\n{}\nand loads\n{}",
        before.unwrap_or_default(),
        after.unwrap_or_default()
    );
    for (&saved, &loaded) in saved.iter().zip(loaded) {
        let is_made_anew = || holds(saved, |part| part.isa::<(FreshAttr, KernelAttr)>());
        assert!(
            saved.fingerprint() == loaded.fingerprint() || is_made_anew(),
            "{form:?} changes the fingerprint of {saved}"
        );
    }
}
