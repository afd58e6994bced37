use super::*;
use crate::{handle::type_id::Root, storage::arena::Arena};
use std::alloc::Layout;

/// Makes values that are only a header. Their descriptor is abstract, so its slot's address is zero.
pub(crate) struct Values {
    ctx: Context,
    pub(crate) arena: Arena,
}

impl Values {
    pub(crate) fn new() -> Self {
        let ctx = Context::new();
        ctx.define_abstract(Root::Type, "test.bare").unwrap();
        Self { ctx, arena: Arena::default() }
    }

    pub(crate) fn make(&self, hash: u64) -> Raw<'_> {
        let descriptor = self.ctx.descriptor_named(Root::Type, "test.bare").unwrap();
        // SAFETY: the arena lives as long as the context, and nothing reads parameters from the storage.
        unsafe {
            Storage::new(self.arena.allocate(Layout::new::<Header>()).cast(), descriptor, hash as u32 >> 8, hash).raw()
        }
    }
}

#[test]
fn a_header_keeps_its_bits_and_an_entry_its_hash() {
    let values = Values::new();
    for hash in [0, u64::MAX, 0xff, 0xffff, 0x0123_4567_89ab_cdef] {
        let (value, short) = (values.make(hash), short_hash(hash));
        assert_eq!((value.storage().header_bits() << 8, value.descriptor().name()), (hash as u32 & !0xff, "test.bare"));
        let entry = Entry::new(value.storage(), short);
        assert!(entry.storage().raw() == value && entry.hash(hash as u8) == short);
    }
}

#[test]
fn near_slots_have_tags_of_their_own_and_far_slots_have_none() {
    static SLOT: SlotState = SlotState::new();
    assert_eq!(tag(SLOT.address()).is_some(), TAGGED);
    let at = |slots: isize| tag((&raw const ORIGIN).addr().wrapping_add_signed(slots * SLOT_ALIGNMENT as isize));
    let near = [1, 32767, 32768, 32769, 65535].map(|tag| TAGGED.then_some(tag));
    assert_eq!([-32767, -1, 0, 1, 32767].map(at), near);
    assert_eq!([-32769, -32768, 32768, 65536 + 1].map(at), [None; 4]);
}

#[test]
fn a_value_with_no_tag_is_known_by_its_descriptor() {
    static NEAR: SlotState = SlotState::new();
    let values = Values::new();
    let value = values.make(7);
    assert_eq!((tag(0), tag(SLOT_ALIGNMENT)), (None, None));
    assert!(value.has_slot(0) && !value.has_slot(SLOT_ALIGNMENT) && !value.has_slot(NEAR.address()));
}

/// `irkind_builtin` links the library, which is another copy than the one that these tests are compiled into.
#[test]
fn two_copies_refuse_each_others_contexts() {
    fn context_of<Theirs: Default>(_: fn(&Theirs)) -> Theirs {
        Theirs::default()
    }
    fn mistake<From, To>(ctx: &From) -> &To {
        // SAFETY: both types are a `Context`, which is one pointer to a state that starts with its copy's mark.
        unsafe { &*ptr::from_ref(ctx).cast() }
    }
    let (values, theirs) = (Values::new(), context_of(|ctx| _ = irkind_builtin::IndexType::get(ctx)));
    let (foreign, message) = (mistake::<_, Context>(&theirs), crate::ErrorKind::ForeignContext.to_string());
    assert_eq!(irkind_builtin::IndexType::try_get(mistake(&values.ctx)).unwrap_err().to_string(), message);
    assert_eq!(foreign.define_abstract(Root::Type, "a.b").unwrap_err().to_string(), message);
    assert!(foreign.parse_type("index").unwrap_err().to_string().contains(&message));

    // Even with the right number, what one copy has given out means nothing to the other.
    assert!(DetachedRaw { context: theirs.number(), ..values.make(0).detach() }.attach(foreign).is_none());
    let exported = irkind_builtin::IndexType::get(&theirs).export();
    let reference = crate::OpaqueRef { context: exported.context, index: exported.index, check: exported.check };
    assert_eq!(foreign.resolve::<crate::Type>(reference), Err(crate::RefError::OtherContext));
}
