//! Lists and relates the kinds of a context by their ids.

use crate::handle::{AttrRoot, TypeRoot, type_id::Named};
use crate::{AsHandle, Context, Definition, Descriptor, Handle, InterfaceInfo, RcuCell, Root, TypeId};

impl Context {
    /// The kinds and abstract kinds of a dialect: attributes, then types, each in the order of their names.
    pub fn kinds(&self, dialect: &str) -> Vec<&Descriptor> {
        let ids: Vec<TypeId> = {
            let registry = self.registry();
            let compiled = registry.compiled.get(dialect).into_iter().flat_map(|dialect| &dialect.kinds);
            let runtime = registry.runtime.values().filter(|kind| kind.name.dialect() == dialect);
            let mut kinds: Vec<_> = compiled.map(|listed| listed.kind).chain(runtime).collect();
            kinds.sort_by_key(|kind| &kind.name);
            kinds.iter().map(|kind| kind.id).collect()
        };
        ids.into_iter().filter_map(|id| self.descriptor(id).ok()).collect()
    }

    /// Whether every value of `sub` is a `sup`, as the hierarchy stands now. Either may be a kind, an
    /// abstract kind, an interface or a root. An id that names nothing here is a subtype of nothing.
    pub fn is_subtype(&self, sub: TypeId, sup: TypeId) -> bool {
        match sub.named() {
            Named::Root(_) => sub == sup,
            Named::Interface(number) => InterfaceInfo::by_number(number).is_some_and(|interface| {
                sub == sup || interface.root.map(Root::type_id) == Some(sup) || interface.supers.contains(&sup)
            }),
            Named::Compiled(_) | Named::Other => self.descriptor(sub).is_ok_and(|kind| kind.is_a(sup)),
        }
    }

    /// How messages name `id`: a kind as `#dialect.mnemonic` or `!dialect.mnemonic`, an interface or a root
    /// by its Rust name.
    pub fn name_of(&self, id: TypeId) -> Option<String> {
        match id.named() {
            Named::Root(Root::Attribute) => Some(Handle::<AttrRoot>::NAME.into()),
            Named::Root(Root::Type) => Some(Handle::<TypeRoot>::NAME.into()),
            Named::Interface(number) => Some(InterfaceInfo::by_number(number)?.name.into()),
            Named::Compiled(_) | Named::Other => Some(self.definition(id).ok()?.name.to_string()),
        }
    }

    /// Whether the values of `id` are attributes or types.
    pub fn root_of(&self, id: TypeId) -> Option<Root> {
        match id.named() {
            Named::Root(root) => Some(root),
            Named::Interface(number) => InterfaceInfo::by_number(number)?.root,
            Named::Compiled(number) => Some(Definition::by_number(number)?.name.root),
            Named::Other => Some(self.descriptor(id).ok()?.root()),
        }
    }
}

impl Descriptor {
    /// Its supertype, then that one's, and so on, as the hierarchy stands now.
    pub fn supertypes(&self) -> &[TypeId] {
        let list = || self.ancestors().map(Self::kind_id).collect();
        let published = self.relations.supertype_list.get_or_init(|| Box::new(RcuCell::new(list())));
        // The list can only grow at its end, when the topmost kind gets a supertype.
        let known = published.get();
        let top = known.last().map_or(Some(self), |&id| self.context().state().descriptors.get(id));
        if top.and_then(Self::supertype).is_some() { published.set(list()) } else { known }
    }
}
