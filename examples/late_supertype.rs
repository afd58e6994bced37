//! A host makes its foreign values early. The library that clients are written against loads before or
//! after it, and the answers are the same.

use irkind::{Attribute, Context, Payload, Result, Root, RuntimeKind};

/// The library: an abstract kind, and an interface that serves all its descendants.
#[irkind::dialect(name = "algebra", kinds(GroupElement))]
struct Algebra;

#[irkind::attr_def(dialect = Algebra, mnemonic = "group_element", abstract, implements(DescribedAttr))]
struct GroupElement;

#[irkind::attr_interface(DescribedAttr)]
trait Describe {
    fn describe(self) -> String;
}

impl Describe for GroupElement<'_> {
    fn describe(self) -> String {
        format!("the group element {self}")
    }
}

/// The host: a kind made at run time, whose values carry its own objects.
fn start_host(ctx: &Context) -> Result<Attribute<'_>> {
    let kind = ctx.define(RuntimeKind::new(Root::Attribute, "host.permutation").payload())?;
    ctx.declare_supertype(Root::Attribute, "host.permutation", "algebra.group_element")?;
    Ok(kind.try_get(&[], Some(&Payload::new("(1 2 3)")))?.cast())
}

/// The client, which knows the library and not the host.
fn ask(value: Attribute<'_>) -> (bool, Option<String>) {
    (value.isa::<GroupElement>(), value.dyn_cast::<DescribedAttr>().map(DescribedAttr::describe))
}

fn main() -> Result<()> {
    let library_first = Context::new();
    library_first.load::<Algebra>();
    let expected = ask(start_host(&library_first)?);
    println!("library first: {expected:?}");

    let host_first = Context::new();
    let early = start_host(&host_first)?;
    assert_eq!(ask(early), (false, None));
    println!("host first, waiting: {:?}", host_first.pending_supertypes());
    host_first.load::<Algebra>();
    println!("host first: {:?}", ask(early));

    assert_eq!(ask(early), expected);
    assert_eq!(expected, (true, Some(r#"the group element #host.permutation<"(1 2 3)">"#.into())));
    assert_eq!(host_first.pending_supertypes(), []);

    // A supertype is set once.
    let other = host_first.define_abstract(Root::Attribute, "algebra.ring_element")?;
    println!("{}", host_first.set_supertype(early.type_id(), other.type_id()).unwrap_err());
    Ok(())
}
