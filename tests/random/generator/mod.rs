//! Builds random values through the API, never through text.
//!
//! Each family has a function that draws parameters, valid or not. What the kind refuses is drawn again.

mod affine;
mod attributes;
mod elements;
mod llvm;
mod llvm_attributes;
mod llvm_limits;
mod numbers;
mod quant;
mod stateful;
mod types;

use fastrand::Rng;
use irkind::{AnyHandle, AsHandle, Attribute, Context, Order, Result, Root, Type, Walk};
use irkind_builtin::Resource;
use std::collections::BTreeSet;

pub use llvm_limits::mlir_takes_llvm;

/// How many levels of values are drawn afresh. Reusing earlier values nests deeper.
const MAX_DEPTH: usize = 4;

/// A context with every bundled dialect loaded and all others allowed.
pub fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_builtin::Builtin>();
    ctx.load::<irkind_arith::Arith>();
    ctx.load::<irkind_dlti::Dlti>();
    ctx.load::<irkind_llvm::Llvm>();
    ctx.load::<irkind_quant::Quant>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

/// `count` attributes and types that share parts, with no part for which `is_wanted` is false. Those of
/// [`Stateful`](crate::stateful::Stateful) are among them if it is loaded.
pub fn generate(ctx: &Context, seed: u64, count: usize, is_wanted: fn(AnyHandle) -> bool) -> Vec<AnyHandle<'_>> {
    let rng = Rng::with_seed(seed);
    let mut g = Generator { ctx, rng, is_wanted, depth: 0, earlier: Vec::new(), resources: Vec::new() };
    (0..count).map(|index| if index % 2 == 0 { g.attribute().into() } else { g.ty().into() }).collect()
}

/// `value` and all that it contains, each once.
pub fn parts(value: AnyHandle<'_>) -> Vec<AnyHandle<'_>> {
    let mut parts = Vec::new();
    value.walk(Order::Pre, |part| {
        parts.push(part);
        Walk::Advance
    });
    parts
}

pub fn sigil(root: Root) -> char {
    if root == Root::Type { '!' } else { '#' }
}

/// The concrete kinds that have not been seen yet.
pub struct Unseen(pub BTreeSet<String>);

impl Unseen {
    pub fn all() -> Self {
        let ctx = context();
        let kinds = ctx.dialects().into_iter().flat_map(|dialect| ctx.kinds(&dialect));
        Self(kinds.filter(|kind| !kind.is_abstract()).map(Self::name).collect())
    }

    /// All but the kinds of the `llvm` and `quant` dialects that came after MLIR 22.
    pub fn of_mlir_22() -> Self {
        let mut kinds = Self::all();
        kinds.0.retain(|name| !llvm_limits::is_newer_kind(&name[1..]));
        kinds
    }

    pub fn see(&mut self, values: &[AnyHandle]) {
        for part in values.iter().copied().flat_map(parts) {
            self.0.remove(&Self::name(part.descriptor()));
        }
    }

    fn name(kind: &irkind::Descriptor) -> String {
        format!("{}{}", sigil(kind.root()), kind.name())
    }
}

struct Generator<'c> {
    ctx: &'c Context,
    rng: Rng,
    is_wanted: fn(AnyHandle) -> bool,
    depth: usize,
    earlier: Vec<AnyHandle<'c>>,
    resources: Vec<Resource>,
}

impl<'c> Generator<'c> {
    fn ty(&mut self) -> Type<'c> {
        self.draw(|g| match g.rng.u8(..10) {
            _ if g.is_deep() => Ok(g.scalar_type()),
            0..5 => g.builtin_type(),
            5..8 => g.llvm_type(),
            _ => g.quant_type(),
        })
    }

    fn attribute(&mut self) -> Attribute<'c> {
        self.draw(|g| match g.rng.u8(..16) {
            _ if g.is_deep() => g.number(),
            _ if g.ctx.has_dialect("s") && g.rng.bool() => g.stateful_attribute(),
            0..2 => g.number(),
            2..5 => g.elements(),
            5..7 => g.affine_attribute(),
            7 => Ok(g.location().into()),
            8..12 => g.llvm_attribute(),
            _ => g.plain_attribute(),
        })
    }

    /// Now and then an earlier value, and otherwise the first wanted one that `attempt` makes.
    fn draw<T: AsHandle<'c>>(&mut self, attempt: impl Fn(&mut Self) -> Result<T>) -> T {
        if self.rng.u8(..4) == 0
            && let Some(earlier) = self.rng.choice(&self.earlier).and_then(|&earlier| T::from_handle(earlier))
        {
            return earlier;
        }
        self.depth += 1;
        let is_wanted = self.is_wanted;
        let mut made = (0..1000).filter_map(|_| attempt(self).ok());
        let value = made.find(|value| parts(value.as_handle().erase()).into_iter().all(is_wanted));
        let value = value.unwrap_or_else(|| panic!("no attempt made a `{}`", std::any::type_name::<T>()));
        self.depth -= 1;
        self.earlier.push(value.as_handle().erase());
        value
    }

    fn is_deep(&self) -> bool {
        self.depth > MAX_DEPTH
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.rng.bool().then(|| make(self))
    }

    fn times<T>(&mut self, count: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..count).map(|_| make(self)).collect()
    }

    /// From none to three.
    fn few<T>(&mut self, make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let count = self.rng.usize(..4);
        self.times(count, make)
    }

    /// Text that may be a word, a keyword or neither.
    fn text(&mut self) -> String {
        let pieces =
            ["a", "B", "_", "7", ".", "$", "-", " ", "\"", "\\", "\n", "\0", "é", ">", "//", "0x", "i1", "loc"];
        self.few(|g| g.pick(&pieces)).concat()
    }

    fn bytes(&mut self) -> Vec<u8> {
        if self.rng.u8(..4) == 0 { self.few(|g| g.rng.u8(..)) } else { self.text().into() }
    }

    /// The dialect and the data of an opaque value. The data may mention aliases that nothing defines.
    fn opaque(&mut self) -> (&'static str, String) {
        let pieces =
            ["a", "b.c", "_", "1", "-", "$", " ", "\n", "é", "<x>", "<(i1) -> [2]>", "{}", r#""}\"""#, "#u", "!u"];
        (self.pick(&["foreign", "_x$1"]), self.few(|g| g.pick(&pieces)).concat())
    }
}
