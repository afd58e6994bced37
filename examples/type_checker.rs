//! A type checker for a small language with generics, records and inference. It needs no MLIR dialect.
//!
//! `cargo run --example type_checker -- 'let id = fun(x) x in id(node(id(1), [])).value'`

use irkind::{AnyHandle, Context, Order, ParseError, Parser, Replacer, Result, Type, Walk};

// 1. The types. Each is uniqued, so `==` compares whole trees in one step. `unprefixed` prints `int` for `!lang.int`.

#[irkind::dialect(name = "lang", kinds(Int, Bool, List, Function, Variable, Generic, Record, Instance))]
struct Lang;

#[irkind::type_def(dialect = Lang, mnemonic = "int", unprefixed, format = "`int`")]
struct Int;

#[irkind::type_def(dialect = Lang, mnemonic = "bool", unprefixed, format = "`bool`")]
struct Bool;

#[irkind::type_def(dialect = Lang, mnemonic = "list", unprefixed, format = "`[` $item `]`", implements(WithMembers))]
struct List<'c> {
    item: Type<'c>,
}

#[irkind::type_def(dialect = Lang, mnemonic = "function", unprefixed, format = "`(` $inputs `)` `->` $output")]
struct Function<'c> {
    #[text(list)]
    inputs: &'c [Type<'c>],
    output: Type<'c>,
}

/// A type that inference has yet to work out.
#[irkind::type_def(dialect = Lang, mnemonic = "variable", unprefixed, format = "`?` $value")]
struct Variable(usize);

/// A type parameter, which each use of a generic function or record replaces.
#[irkind::type_def(dialect = Lang, mnemonic = "generic", unprefixed, format = "`@` $value")]
struct Generic(usize);

/// The declaration of a record. Its fields are a body, which is set afterwards, so they may mention the record itself.
#[irkind::type_def(dialect = Lang, mnemonic = "record", unprefixed, format = "$name (`=` $fields^)?")]
struct Record<'c> {
    #[text(with = irkind::keyword_or_string)]
    name: &'c str,
    #[body]
    fields: &'c [(&'c str, Type<'c>)],
}

/// A record with its type arguments, such as `Node<int>`.
#[irkind::type_def(dialect = Lang, mnemonic = "instance", unprefixed, format = "$record `<` $arguments `>`",
                   implements(WithMembers))]
struct Instance<'c> {
    record: Record<'c>,
    #[text(list)]
    arguments: &'c [Type<'c>],
}

// 2. An interface. The checker asks any type for a member, and need not know which kinds have some.

#[irkind::type_interface(WithMembers)]
trait Members<'c> {
    /// The type of the member called `name`. `size` is the type that lengths have.
    fn member(self, name: &str, size: Type<'c>) -> Option<Type<'c>>;
}

impl<'c> Members<'c> for List<'c> {
    fn member(self, name: &str, size: Type<'c>) -> Option<Type<'c>> {
        [("length", size), ("first", self.item())].into_iter().find(|member| member.0 == name).map(|member| member.1)
    }
}

impl<'c> Members<'c> for Instance<'c> {
    fn member(self, name: &str, _: Type<'c>) -> Option<Type<'c>> {
        let &(_, ty) = self.record().fields()?.iter().find(|field| field.0 == name)?;
        replacer(self.context())
            .rule(|generic: Generic| self.arguments().get(generic.value()).copied())
            .replace(ty)
            .ok()
    }
}

// 3. Substitution is a `Replacer`. Its first rule keeps declarations as they are, since their generics are their own.

fn replacer<'c, 'r>(ctx: &'c Context) -> Replacer<'c, 'r> {
    Replacer::new(ctx).rule(|record: Record| record)
}

struct Checker<'c> {
    ctx: &'c Context,
    /// What each variable has turned out to be.
    solutions: Vec<Option<Type<'c>>>,
    /// The names in scope, innermost last.
    scope: Vec<(&'c str, Type<'c>)>,
}

impl<'c> Checker<'c> {
    fn fresh(&mut self) -> Type<'c> {
        self.solutions.push(None);
        Variable::get(self.ctx, self.solutions.len() - 1).into()
    }

    /// `ty` with every solved variable replaced, however long the chain from one variable to the next.
    fn resolve(&self, ty: Type<'c>) -> Result<Type<'c>> {
        replacer(self.ctx).rule_then_repeat(|variable: Variable| self.solutions[variable.value()]).replace(ty)
    }

    // 4. Unification. `zip_sub_elements` pairs up the parts of two types of any one kind, so no kind is named here.

    fn unify(&mut self, wanted: Type<'c>, found: Type<'c>) -> Result<()> {
        let mut pairs = vec![(wanted, found)];
        while let Some((left, right)) = pairs.pop() {
            let (left, right) = (self.resolve(left)?, self.resolve(right)?);
            match (left.dyn_cast::<Variable>(), right.dyn_cast::<Variable>(), left.zip_sub_elements(right)) {
                _ if left == right => {}
                (Some(variable), ..) => self.solve(variable, right)?,
                (_, Some(variable), _) => self.solve(variable, left)?,
                (.., Some(parts)) => pairs.extend(parts.into_iter().map(|(a, b)| (a.cast::<Type>(), b.cast::<Type>()))),
                _ => {
                    // `brief` shows a record by its name, and leaves out its fields.
                    let (wanted, found) = (self.resolve(wanted)?.brief(), self.resolve(found)?.brief());
                    return Err(irkind::Error::new(format_args!("expected `{wanted}`, found `{found}`")));
                }
            }
        }
        Ok(())
    }

    fn solve(&mut self, variable: Variable<'c>, ty: Type<'c>) -> Result<()> {
        irkind::ensure!(!contains(ty, variable.erase()), "`{variable}` would have to contain itself: `{}`", ty.brief());
        self.solutions[variable.value()] = Some(ty);
        Ok(())
    }

    // 5. Generics. A `let` turns the variables that nothing in scope depends on into generics, and a use turns them back.

    fn generalize(&self, ty: Type<'c>) -> Result<Type<'c>> {
        let scope: Vec<_> = self.scope.iter().map(|entry| self.resolve(entry.1)).collect::<Result<_>>()?;
        let is_free = |variable: &Variable<'c>| !scope.iter().any(|&outer| contains(outer, variable.erase()));
        let to_generic = |variable| Some(variable).filter(is_free).map(|free| Generic::get(self.ctx, free.value()));
        replacer(self.ctx).rule(to_generic).replace(self.resolve(ty)?)
    }

    fn instantiate(&mut self, ty: Type<'c>) -> Result<Type<'c>> {
        // A replacer asks its rules once for each distinct value, so equal generics get the same variable.
        replacer(self.ctx).rule(|_: Generic| self.fresh()).replace(ty)
    }

    // 6. The language itself. It borrows irkind's parser, which gives an error the place of the expression being read.

    fn expression(&mut self, parser: &mut Parser<'c>) -> Result<Type<'c>, ParseError> {
        parser.nested(|parser| {
            let mut ty = self.operand(parser)?;
            loop {
                if parser.eat(".") {
                    let (start, name, owner) = (parser.start(), name(parser)?, self.resolve(ty)?);
                    let member =
                        owner.dyn_cast::<WithMembers>().and_then(|it| it.member(name, Int::get(self.ctx).into()));
                    let missing = format!("`{}` has no member `{name}`", owner.brief());
                    ty = member.ok_or_else(|| parser.error_at(start..parser.position(), missing))?;
                } else if parser.peek() == Some(b'(') {
                    let (inputs, output) = (parser.list("(", ")", |parser| self.expression(parser))?, self.fresh());
                    self.unify(ty, Function::get(self.ctx, &inputs, output).into())?;
                    ty = output;
                } else {
                    return Ok(ty);
                }
            }
        })
    }

    fn operand(&mut self, parser: &mut Parser<'c>) -> Result<Type<'c>, ParseError> {
        let (ctx, outer) = (self.ctx, self.scope.len());
        let ty = if parser.eat("let") {
            let (name, (), value) = (name(parser)?, parser.expect("=")?, self.expression(parser)?);
            self.scope.push((name, self.generalize(value)?));
            parser.expect("in").and_then(|()| self.expression(parser))?
        } else if parser.eat("fun") {
            let inputs = parser.list("(", ")", |parser| Ok((name(parser)?, self.fresh())))?;
            self.scope.extend(inputs.iter().copied());
            let types: Vec<_> = inputs.iter().map(|input| input.1).collect();
            Function::get(ctx, &types, self.expression(parser)?).into()
        } else if parser.peek() == Some(b'[') {
            let item = self.fresh();
            let mut check = |parser: &mut Parser<'c>| self.expression(parser).and_then(|ty| Ok(self.unify(item, ty)?));
            parser.list("[", "]", |parser| parser.nested(&mut check))?;
            List::get(ctx, item).into()
        } else if parser.peek().is_some_and(|byte| byte.is_ascii_digit()) {
            parser.parse::<u64>().map(|_| Int::get(ctx).into())?
        } else {
            let name = name(parser)?;
            let found = self.scope.iter().rev().find(|entry| entry.0 == name);
            self.instantiate(found.ok_or_else(|| irkind::Error::new(format_args!("`{name}` is not defined")))?.1)?
        };
        self.scope.truncate(outer);
        Ok(ty)
    }
}

/// Reads a name. MLIR's words may hold dots, and ours may not.
fn name<'c>(parser: &mut Parser<'c>) -> Result<&'c str, ParseError> {
    let (start, word) = (parser.start(), parser.word()?);
    let name = word.split('.').next().unwrap_or(word);
    parser.rewind(start + name.len());
    Ok(name)
}

fn contains<'c>(ty: Type<'c>, part: AnyHandle<'c>) -> bool {
    ty.walk(Order::Pre, |each| if each == part { Walk::Stop } else { Walk::Advance }) == Walk::Stop
}

/// The type of `program`, which may use `record Node<T> { value: T, children: [Node<T>] }` through `node`.
fn check(program: &str) -> Result<String, ParseError> {
    Context::new().parse_with(program, |parser| {
        let ctx = parser.context();
        let (item, record) = (Generic::get(ctx, 0).into(), Record::get(ctx, "Node"));
        let node = Instance::get(ctx, record, &[item]);
        let children = List::get(ctx, node).into();
        record.set_fields(&[("value", item), ("children", children)])?;

        let (bool, make_node) = (Bool::get(ctx).into(), Function::get(ctx, &[item, children], node).into());
        let scope = vec![("true", bool), ("false", bool), ("node", make_node)];
        let mut checker = Checker { ctx, solutions: Vec::new(), scope };
        let ty = checker.expression(parser)?;
        if parser.peek().is_some() {
            return Err(parser.expected("the end of the program"));
        }
        Ok(checker.generalize(ty)?.brief().to_string())
    })
}

fn main() -> Result<(), ParseError> {
    if let Some(program) = std::env::args().nth(1) {
        return check(&program).map(|ty| println!("{ty}"));
    }
    assert_eq!(check("let id = fun(x) x in node(id(1), [node(2, id([]))])")?, "Node<int>");
    assert_eq!(check("node(true, []).children.first.value")?, "bool");
    assert_eq!(check("fun(f, x) [f(x), x]")?, "((@1) -> @1, @1) -> [@1]");
    assert!(check("fun(f) f(f)").unwrap_err().message().contains("contain itself"));

    let error = check("[node(1, []),\n node(true, [])]").unwrap_err();
    assert_eq!((error.message(), error.line(), error.column()), ("expected `Node<int>`, found `Node<bool>`", 2, 2));
    println!("{error}");
    Ok(())
}
