//! The machine that code is made for.

use crate::Llvm;
use irkind::{Attribute, Context, Result, ensure};
use irkind_builtin::{BoolAttr, StringAttr, UnitAttr};
use irkind_dlti::{EntryKey, Query, QueryAttr};

/// A machine: `#llvm.target<triple = "x86_64-unknown-linux-gnu", chip = "znver3", features = <["+avx2"]>>`.
///
/// As a [`QueryAttr`], it answers to `"triple"`, `"chip"` and `"features"`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "target", implements(QueryAttr), format = "`<` struct(params) `>`",
                   stripped)]
pub struct TargetAttr<'c> {
    /// Its architecture, vendor and system.
    triple: StringAttr<'c>,
    /// Its processor.
    chip: StringAttr<'c>,
    /// How it differs from that processor's defaults.
    #[default(None)]
    features: Option<TargetFeaturesAttr<'c>>,
}

impl<'c> Query<'c> for TargetAttr<'c> {
    fn query(self, key: EntryKey<'_>) -> Option<Attribute<'c>> {
        match key.name()? {
            b"triple" => Some(self.triple().into()),
            b"chip" => Some(self.chip().into()),
            b"features" => self.features().map(Into::into),
            _ => None,
        }
    }
}

/// Features of a processor that are turned on or off: `#llvm.target_features<["+sse2", "-avx"]>`.
///
/// As a [`QueryAttr`], it answers `"+sse2"` with `unit` if it lists that, and `"sse2"` with `true` or `false`.
///
/// ```
/// let ctx = irkind::Context::new();
/// let features = irkind_llvm::TargetFeaturesAttr::from_list(&ctx, "+sse2,-avx")?;
/// assert!(features.contains("-avx") && !features.contains("+avx"));
/// # Ok::<(), irkind::Error>(())
/// ```
#[irkind::attr_def(dialect = Llvm, mnemonic = "target_features", verify = verify_features, implements(QueryAttr),
                   format = "`<` $features `>`")]
pub struct TargetFeaturesAttr<'c> {
    /// Each is `+` or `-` and then a name with no comma.
    features: &'c [StringAttr<'c>],
}

impl<'c> TargetFeaturesAttr<'c> {
    /// The features of a list as LLVM writes it, with commas between them.
    ///
    /// # Errors
    /// If a feature starts with neither `+` nor `-`.
    pub fn from_list(ctx: &'c Context, list: &str) -> Result<Self> {
        let features = list.split(',').filter(|feature| !feature.is_empty());
        Self::try_get(ctx, &features.map(|feature| StringAttr::get(ctx, feature)).collect::<Vec<_>>())
    }

    /// Whether it lists `feature`, which includes its sign.
    pub fn contains(self, feature: impl AsRef<[u8]>) -> bool {
        self.features().iter().any(|listed| listed.as_bytes() == feature.as_ref())
    }
}

impl<'c> Query<'c> for TargetFeaturesAttr<'c> {
    fn query(self, key: EntryKey<'_>) -> Option<Attribute<'c>> {
        let name = key.name()?;
        if self.contains(name) {
            return Some(UnitAttr::get(self.context()).into());
        }
        let sign = [b"+", b"-"].into_iter().find(|&sign| self.contains([sign, name].concat()))?;
        Some(BoolAttr::get(self.context(), sign == b"+").into())
    }
}

fn verify_features(_: &Context, target: TargetFeaturesAttrParams) -> Result<()> {
    for feature in target.features {
        let name = feature.as_bytes();
        ensure!(matches!(name, [b'+' | b'-', ..]), "the feature `{feature:?}` starts with neither `+` nor `-`");
        ensure!(!name.contains(&b','), "the feature `{feature:?}` has a comma");
    }
    Ok(())
}

/// One of the target's memories, as a memory space of a memref or a pointer: `#llvm.address_space<3>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "address_space", format = "`<` $address_space `>`")]
pub struct AddressSpaceAttr {
    /// The target's number for it.
    address_space: u32,
}
