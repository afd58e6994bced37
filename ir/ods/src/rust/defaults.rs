//! Translates the C++ of default values.

use super::{
    library::{Item, Scope},
    names::default_keyword,
};
use crate::{
    cpp::{Expression, Ty, constant},
    schema::{Kind, Root},
};

/// How far a default may nest, through calls and through the constants that it names.
const MAX_DEPTH: usize = 12;

pub enum DefaultValue {
    /// A null handle, or a zero that is no case of its enum. Rust says these with `None`.
    Null,
    Constant(String),
    /// An expression that uses `ctx`.
    InContext(String),
}

/// The default that `cpp` gives a parameter of `kind`, or `None` if only a C++ compiler could tell.
pub fn translate(scope: &mut Scope<'_>, kind: &Kind, cpp: &str, ty: &Ty) -> Option<DefaultValue> {
    Translator { scope, kind, depth: 0 }.value(cpp, ty)
}

struct Translator<'t, 'l> {
    scope: &'t mut Scope<'l>,
    kind: &'t Kind,
    depth: usize,
}

impl Translator<'_, '_> {
    fn value(&mut self, cpp: &str, ty: &Ty) -> Option<DefaultValue> {
        if self.depth == MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let value = self.unwrapped(Expression::parse(cpp), cpp, ty);
        self.depth -= 1;
        value
    }

    /// Looks through constants, parentheses and conversions.
    fn unwrapped(&mut self, expression: Expression<'_>, cpp: &str, ty: &Ty) -> Option<DefaultValue> {
        if let Expression::Other(name) = expression {
            if ["nullptr", "nullopt"].contains(&last_name(name)) {
                return self.zero(ty);
            }
            if let Some(value) = constant(&self.kind.declarations, last_name(name)) {
                return self.value(value, ty);
            }
        }
        if let Expression::Call(callee, arguments) = &expression
            && (callee.is_empty() || callee.starts_with("static_cast<") || self.class(callee).is_some())
        {
            let is_list = matches!(ty, Ty::List(_) | Ty::Dense(_)) && cpp.trim_end().ends_with('}');
            return match (&arguments[..], ty) {
                (items, Ty::List(item) | Ty::Dense(item)) if is_list && !items.is_empty() => self.slice(items, item),
                ([], _) => self.zero(ty),
                ([argument], _) => self.value(argument, ty),
                _ => None,
            };
        }
        let constant = match (ty, expression) {
            (Ty::Option(item), _) => {
                return Some(match self.value(cpp, item)? {
                    DefaultValue::Null => DefaultValue::Null,
                    DefaultValue::Constant(value) => DefaultValue::Constant(format!("Some({value})")),
                    DefaultValue::InContext(value) => DefaultValue::InContext(format!("Some({value})")),
                });
            }
            (Ty::Bool, Expression::Other(word @ ("true" | "false"))) => word.into(),
            (Ty::Bool, Expression::Integer(value)) => (value != 0).to_string(),
            (Ty::Integer(name), expression) => integer(name, &expression)?,
            (Ty::Float(_), Expression::Integer(value)) => format!("{value}.0"),
            (Ty::Float(name), Expression::Float(value)) => self.float(name, value)?,
            (Ty::Str, Expression::Str(value)) => format!("{value:?}"),
            (&Ty::Enum(index), expression) => self.case(index, expression, ty)?,
            (Ty::Dense(item), Expression::Call(callee, arguments)) if callee.contains("Dense") => {
                let Expression::Call("", items) = Expression::parse(arguments.last()?) else { return None };
                return self.slice(&items, item);
            }
            (_, Expression::Call(callee, arguments)) => {
                return self.handle(callee, &arguments, ty).map(DefaultValue::InContext);
            }
            _ => return None,
        };
        Some(DefaultValue::Constant(constant))
    }

    fn class(&self, cpp: &str) -> Option<Ty> {
        // A function such as `Builder::getIndexType` is named as a type would be.
        let is_function = last_name(cpp).starts_with("get");
        self.scope.library.classes.resolve(cpp, &self.kind.namespace).filter(|_| !is_function)
    }

    fn code(&mut self, cpp: &str, ty: &Ty) -> Option<String> {
        match self.value(cpp, ty)? {
            DefaultValue::Null => None,
            DefaultValue::Constant(code) | DefaultValue::InContext(code) => Some(code),
        }
    }

    /// What a default constructor makes.
    fn zero(&mut self, ty: &Ty) -> Option<DefaultValue> {
        Some(DefaultValue::Constant(match ty {
            Ty::Bool => "false".into(),
            Ty::Integer(_) => "0".into(),
            Ty::Float(_) => "0.0".into(),
            Ty::Str => "\"\"".into(),
            Ty::List(_) => "&[]".into(),
            &Ty::Enum(index) => match self.case(index, Expression::Integer(0), ty) {
                Some(case) => case,
                None => return Some(DefaultValue::Null),
            },
            _ => return Some(DefaultValue::Null),
        }))
    }

    fn slice(&mut self, items: &[&str], ty: &Ty) -> Option<DefaultValue> {
        let constant =
            |cpp: &&str| if let DefaultValue::Constant(code) = self.value(cpp, ty)? { Some(code) } else { None };
        let items: Vec<_> = items.iter().map(constant).collect::<Option<_>>()?;
        // A slice outlives its expression only if it is made of literals and plain names.
        items.iter().all(|item| !item.ends_with(')') && !item.contains(" | ")).then_some(())?;
        Some(DefaultValue::Constant(format!("&[{}]", items.join(", "))))
    }

    fn float(&mut self, name: &str, value: f64) -> Option<String> {
        let code = if name == "f32" { format!("{:?}", value as f32) } else { format!("{value:?}") };
        if code.len() > 3 {
            self.scope.dependencies.lints.insert("clippy::approx_constant");
        }
        (!code.contains("inf")).then_some(code)
    }

    fn case(&mut self, index: usize, expression: Expression<'_>, ty: &Ty) -> Option<String> {
        let library = self.scope.library;
        let (is_flags, mut variants) = (library.schema.enums[index].flags.is_some(), library.variants[index].iter());
        let path = self.scope.path(Item::Enum(index));
        let variant = match expression {
            Expression::Integer(0) if is_flags => return Some(format!("{path}::empty()")),
            Expression::Or(operands) if is_flags => {
                return Some(operands.iter().map(|cpp| self.code(cpp, ty)).collect::<Option<Vec<_>>>()?.join(" | "));
            }
            Expression::Integer(value) => variants.find(|variant| i128::from(variant.value) == value)?,
            Expression::Other(name) => variants.find(|variant| variant.symbol == last_name(name))?,
            _ => return None,
        };
        let name = if is_flags { default_keyword(&variant.name).to_uppercase() } else { variant.name.clone() };
        Some(format!("{path}::{name}"))
    }

    /// Translates `Class::get($_ctxt, ..)` or `$_builder.getClass(..)`.
    fn handle(&mut self, callee: &str, arguments: &[&str], wanted: &Ty) -> Option<String> {
        let is_context = |cpp: &&str| *cpp == "$_ctxt" || cpp.ends_with("getContext()");
        let arguments = if arguments.first().is_some_and(is_context) { &arguments[1..] } else { arguments };
        let (made, code) = match callee.strip_suffix("::get").map(|class| self.class(class)) {
            Some(Some(Ty::Kind(index))) => (Ty::Kind(index), self.declared_kind(index, arguments)?),
            Some(Some(Ty::Builtin(_, class))) => self.builtin(class, arguments)?,
            Some(_) => return None,
            None => self.builtin(callee.strip_prefix("$_builder.get")?, arguments)?,
        };
        let root = self.scope.library.root(&made)?;
        match wanted {
            _ if made == *wanted => Some(code),
            Ty::Any(any) | Ty::Unknown(any) if *any == root => Some(code + ".into()"),
            Ty::Builtin(_, "TypedAttr") if code.starts_with("builtin::IntegerAttr") => Some(code + ".into()"),
            Ty::Builtin(_, "FloatType") if code.contains("Float") && root == Root::Type => Some(code + ".into()"),
            _ => None,
        }
    }

    fn declared_kind(&mut self, index: usize, arguments: &[&str]) -> Option<String> {
        let library = self.scope.library;
        let kind = &library.schema.kinds[index];
        // Only then does our `get` take the same arguments as MLIR's.
        let is_plain = kind.params.iter().all(|param| param.default.is_none()) && kind.params.len() == arguments.len();
        if !is_plain || library.as_text.contains(&index) {
            return None;
        }
        let mut code = format!("{}::get(ctx", self.scope.path(Item::Kind(index)));
        for (param, cpp) in kind.params.iter().zip(arguments) {
            let ty = library.classes.resolve(&param.cpp_type, &kind.namespace)?;
            code += &format!(", {}", self.argument(cpp, &ty).filter(|_| !matches!(ty, Ty::Option(_) | Ty::Dense(_)))?);
        }
        Some(code + ")")
    }

    /// An argument of `get`, which converts handles by itself.
    fn argument(&mut self, cpp: &str, ty: &Ty) -> Option<String> {
        self.code(cpp, ty).map(|code| code.trim_end_matches(".into()").into())
    }

    /// `name` is a builtin class, or what follows `get` in a method of MLIR's `Builder`.
    fn builtin(&mut self, name: &str, arguments: &[&str]) -> Option<(Ty, String)> {
        let (any_type, literal) = (Ty::Any(Root::Type), |cpp| {
            if let Expression::Integer(value) = Expression::parse(cpp) { Some(value) } else { None }
        });
        // The width in a name such as `I32Type`.
        let width = |ending: &str| {
            name.strip_prefix('I')?.strip_suffix(ending)?.parse::<u32>().ok().filter(|&width| width <= 64)
        };
        let integer_type = |width: u32| format!("builtin::IntegerType::get(ctx, {width})");
        let (class, arguments) = match (name, arguments) {
            ("UnitAttr", []) => ("UnitAttr", String::new()),
            ("UnknownLoc", []) => ("UnknownLoc", String::new()),
            ("NoneType", []) => ("NoneType", String::new()),
            ("IndexType", []) => ("IndexType", String::new()),
            ("BFloat16Type" | "BF16Type", []) => ("BFloat16Type", String::new()),
            ("Float16Type" | "F16Type", []) => ("Float16Type", String::new()),
            ("Float32Type" | "F32Type", []) => ("Float32Type", String::new()),
            ("Float64Type" | "F64Type", []) => ("Float64Type", String::new()),
            ("IntegerType", [width]) => ("IntegerType", u16::try_from(literal(width)?).ok()?.to_string()),
            (_, []) if width("Type").is_some() => ("IntegerType", width("Type")?.to_string()),
            ("BoolAttr", [value]) => ("BoolAttr", self.code(value, &Ty::Bool)?),
            ("StringAttr", []) => ("StringAttr", "\"\"".into()),
            ("StringAttr", [value]) => ("StringAttr", self.code(value, &Ty::Str)?),
            ("TypeAttr", [ty]) => ("TypeAttr", self.argument(ty, &any_type)?),
            ("ArrayAttr", ["{}"]) => ("ArrayAttr", "&[]".into()),
            ("DictionaryAttr", [] | ["{}"]) => ("DictionaryAttr", "&[]".into()),
            ("IntegerAttr", [ty, value]) => {
                ("IntegerAttr", typed_integer(&self.argument(ty, &any_type)?, literal(value)?)?)
            }
            ("IndexAttr", [value]) => ("IntegerAttr", typed_integer("builtin::IndexType::get(ctx)", literal(value)?)?),
            (_, [value]) if width("IntegerAttr").is_some() => {
                ("IntegerAttr", typed_integer(&integer_type(width("IntegerAttr")?), literal(value)?)?)
            }
            ("I32ArrayAttr" | "I64ArrayAttr", [values]) => {
                let item = if name == "I32ArrayAttr" { "i32" } else { "i64" };
                let values = self.code(values, &Ty::List(Ty::Integer(item).into()))?;
                ("ArrayAttr", format!("{values}.map(|n| builtin::IntegerAttr::{item}(ctx, n).into())"))
            }
            _ => return None,
        };
        let root = if class.ends_with("Type") { Root::Type } else { Root::Attribute };
        let comma = if arguments.is_empty() { "" } else { ", " };
        Some((Ty::Builtin(root, class), format!("builtin::{class}::get(ctx{comma}{arguments})")))
    }
}

/// The arguments of `IntegerAttr::get`, if `value` fits the type that the Rust expression `ty` makes.
fn typed_integer(ty: &str, value: i128) -> Option<String> {
    let width: u32 = match ty.strip_prefix("builtin::IntegerType::get(ctx, ") {
        Some(width) => width.strip_suffix(')')?.parse().ok()?,
        None => ty.starts_with("builtin::IndexType").then_some(64)?,
    };
    let limit = 1_i128 << width.min(64).checked_sub(1)?;
    let suffix = if i32::try_from(value).is_ok() { "" } else { "_i64" };
    (-limit..limit).contains(&value).then(|| format!("{ty}, {value}{suffix}"))
}

/// A value of the Rust integer type `name`.
fn integer(name: &str, expression: &Expression<'_>) -> Option<String> {
    let (bits, is_signed) = (name[1..].parse::<u32>().ok()?, name.starts_with('i'));
    let value = match expression {
        Expression::Integer(value) => *value,
        Expression::Other(constant) => match last_name(constant) {
            "kDynamic" if name == "i64" => return Some("builtin::DYNAMIC".into()),
            constant => constant.to_lowercase().rsplit_once('_').and_then(|(ty, bound)| limit(ty, bound))?,
        },
        Expression::Call(callee, arguments) if arguments.is_empty() => {
            let (ty, bound) = callee.split_once("numeric_limits<")?.1.split_once(">::")?;
            limit(ty.trim().trim_start_matches("std::").trim_end_matches("_t"), bound)?
        }
        _ => return None,
    };
    // C++ wraps a value that does not fit, as in `unsigned x = -1`.
    let unused = 128 - bits;
    let value = if is_signed { value << unused >> unused } else { value.rem_euclid(1 << bits) };
    let is_max = value == (1 << (bits - u32::from(is_signed))) - 1;
    Some(if is_max { format!("{name}::MAX") } else { value.to_string() })
}

/// The `min` or the `max` of a C++ integer type such as `uint32` or `int`.
fn limit(ty: &str, bound: &str) -> Option<i128> {
    let bits = match ty {
        "int" | "uint" | "unsigned" => 32,
        sized => sized
            .trim_start_matches('u')
            .strip_prefix("int")?
            .parse::<u32>()
            .ok()
            .filter(|bits| (8..=64).contains(bits))?,
    };
    let min = if ty.starts_with('u') { 0 } else { -(1 << (bits - 1)) };
    match bound {
        "min" => Some(min),
        "max" => Some(min + (1 << bits) - 1),
        _ => None,
    }
}

/// `name` with no namespaces.
fn last_name(name: &str) -> &str {
    name.rsplit("::").next().unwrap_or(name)
}
