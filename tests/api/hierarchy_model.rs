//! Random changes to the hierarchy agree with a naive model, and their order does not matter.

use irkind::*;

const KINDS: usize = 9;
/// The kinds below this number are abstract.
const ABSTRACT: usize = 5;

#[irkind::type_interface(NumberedType)]
trait Numbered {
    fn number(self) -> usize;
}

macro_rules! models {
    ($($name:ident = $number:literal),*) => {
        $(
            #[irkind::extension(NumberedType for Type)]
            struct $name;

            impl Numbered<$name> for Type<'_> {
                fn number(self) -> usize {
                    $number
                }
            }
        )*
        const ATTACH: [fn(&Context, TypeId) -> Result<()>; 3] = [$(Context::attach_to::<$name>),*];
    };
}

models!(Zero = 0, One = 1, Two = 2);

#[derive(Clone, Copy, Debug)]
enum Step {
    Define(usize),
    Make(usize),
    Declare(usize, usize),
    Set(usize, usize),
    Attach(usize, usize),
}

#[derive(Default)]
struct Model {
    defined: [bool; KINDS],
    supertype: [Option<usize>; KINDS],
    model: [Option<usize>; KINDS],
}

impl Model {
    fn chain(&self, kind: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(kind), |&kind| self.supertype[kind])
    }

    fn live_chain(&self, kind: usize) -> Vec<usize> {
        self.chain(kind).take_while(|&kind| self.defined[kind]).collect()
    }

    fn apply(&mut self, step: Step) -> bool {
        match step {
            Step::Define(kind) => {
                let refused = self.supertype.iter_mut().filter(|above| kind >= ABSTRACT && **above == Some(kind));
                refused.for_each(|above| *above = None);
                !std::mem::replace(&mut self.defined[kind], true)
            }
            Step::Make(kind) => self.defined[kind] && kind >= ABSTRACT,
            Step::Set(kind, supertype) => {
                self.defined[kind] && self.defined[supertype] && self.apply(Step::Declare(kind, supertype))
            }
            Step::Declare(kind, supertype) => {
                let is_allowed = self.chain(supertype).all(|ancestor| ancestor != kind)
                    && (supertype < ABSTRACT || !self.defined[supertype]);
                is_allowed && *self.supertype[kind].get_or_insert(supertype) == supertype
            }
            Step::Attach(kind, model) => self.defined[kind] && *self.model[kind].get_or_insert(model) == model,
        }
    }
}

fn name(kind: usize) -> String {
    format!("m.kind{kind}")
}

fn find(ctx: &Context, kind: usize) -> Option<&Descriptor> {
    ctx.descriptor_named(Root::Type, &name(kind))
}

fn apply(ctx: &Context, step: Step) -> bool {
    let id = |kind| find(ctx, kind).map_or(TypeId::from_bits(0), Descriptor::type_id);
    match step {
        Step::Define(kind) if kind < ABSTRACT => ctx.define_abstract(Root::Type, &name(kind)).is_ok(),
        Step::Define(kind) => ctx.define(RuntimeKind::new(Root::Type, &name(kind))).is_ok(),
        Step::Make(kind) => find(ctx, kind).is_some_and(|kind| kind.try_get(&[], None).is_ok()),
        Step::Declare(kind, supertype) => ctx.declare_supertype(Root::Type, &name(kind), &name(supertype)).is_ok(),
        Step::Set(kind, supertype) => ctx.set_supertype(id(kind), id(supertype)).is_ok(),
        Step::Attach(kind, model) => ATTACH[model](ctx, id(kind)).is_ok(),
    }
}

#[track_caller]
fn compare(ctx: &Context, model: &Model, steps: &[Step]) {
    let defined = || (0..KINDS).filter_map(|kind| Some((kind, find(ctx, kind)?)));
    assert!(defined().map(|(kind, _)| kind).eq((0..KINDS).filter(|&kind| model.defined[kind])), "{steps:?}");
    for (kind, descriptor) in defined() {
        let (chain, values) = (model.live_chain(kind), descriptor.values().unwrap_or_default());
        for (other, above) in defined() {
            assert_eq!(ctx.is_subtype(descriptor.type_id(), above.type_id()), chain.contains(&other), "{steps:?}");
            assert!(values.iter().all(|value| value.is_a(above.type_id()) == chain.contains(&other)), "{steps:?}");
        }
        let nearest = chain.iter().find_map(|&kind| model.model[kind]);
        assert_eq!(descriptor.is_a(TypeId::of::<NumberedType>()), nearest.is_some(), "{steps:?}");
        for value in values {
            assert_eq!(value.dyn_cast::<NumberedType>().map(NumberedType::number), nearest, "{steps:?}");
        }
    }
    let waits = |kind: usize| model.supertype[kind].is_some_and(|above| !(model.defined[kind] && model.defined[above]));
    assert_eq!(ctx.pending_supertypes().len(), (0..KINDS).filter(|&kind| waits(kind)).count(), "{steps:?}");
}

#[test]
fn random_steps_agree_with_the_model_in_any_order() {
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (ctx, mut model, mut done) = (Context::new(), Model::default(), Vec::new());
        for _ in 0..60 {
            let (kind, other) = (rng.usize(..KINDS), rng.usize(..ABSTRACT + 1));
            let step = match rng.u8(..7) {
                0 | 1 => Step::Define(kind),
                2 | 3 => Step::Make(kind),
                4 => Step::Declare(kind, other),
                5 => Step::Set(kind, other),
                _ => Step::Attach(kind, other % ATTACH.len()),
            };
            let succeeds = model.apply(step);
            assert_eq!(apply(&ctx, step), succeeds, "{step:?} after {done:?}");
            done.extend(succeeds.then_some(step));
            compare(&ctx, &model, &done);
        }

        done.retain(|&step| !matches!(step, Step::Declare(_, above) if above >= ABSTRACT && model.defined[above]));
        // A step that takes an id waits until its kinds are defined.
        let (shuffled, mut left) = (Context::new(), done.clone());
        rng.shuffle(&mut left);
        left.retain(|&step| !apply(&shuffled, step));
        assert!(left.iter().all(|&step| apply(&shuffled, step)), "{left:?}");
        compare(&shuffled, &model, &done);
    }
}
