//! The values of the user's dialect with resources, identities and a verifier that reads a body.

use super::Generator;
use crate::stateful::{Code, KernelAttr, NodeType, RecordAttr, fresh};
use irkind::{Attribute, Result};
use irkind_builtin::TypeAttr;
use irkind_llvm::IdentifiedStructType;

impl<'c> Generator<'c> {
    pub(super) fn stateful_attribute(&mut self) -> Result<Attribute<'c>> {
        let (ctx, name) = (self.ctx, format!("open{}", self.earlier.len()));
        Ok(match self.rng.u8(..10) {
            0 => fresh(ctx).into(),
            1 => {
                let code =
                    self.some_earlier::<KernelAttr>().map_or_else(Code::default, |kernel| Code::clone(&kernel.code()));
                self.maybe(|g| code.0.set(g.text()));
                KernelAttr::try_get(ctx, &code, self.rng.u8(..3))?.into()
            }
            2 => TypeAttr::get(ctx, IdentifiedStructType::get(ctx, &name)).into(),
            // Nodes get their bodies in any order, or never, so a body may hold records of other nodes of its cycle.
            choice => {
                let node = self.some_earlier().unwrap_or_else(|| NodeType::get(ctx, &name));
                self.earlier.push(node.into());
                if choice > 4 && node.fields().is_none() {
                    let fields = self.few(Self::attribute);
                    let is_wanted = |field: &Attribute| super::parts(field.erase()).into_iter().all(self.is_wanted);
                    node.set_fields(&Vec::from_iter(fields.iter().copied().filter(is_wanted)))?;
                }
                match node.fields() {
                    Some(fields) => RecordAttr::try_get(ctx, node, fields.len())?.into(),
                    None => TypeAttr::get(ctx, node).into(),
                }
            }
        })
    }

    /// Half of the time, a `T` that was made before.
    fn some_earlier<T: irkind::AsHandle<'c>>(&mut self) -> Option<T> {
        let earlier = Vec::from_iter(self.earlier.iter().filter_map(|&value| T::from_handle(value)));
        self.rng.choice(earlier).filter(|_| self.rng.bool())
    }
}
