//! Carries over the traits and interfaces that have a counterpart in `irkind_builtin`.

use super::{fields::Field, finish::Finish, kinds::Declaration, library::Scope, names::identifier};
use crate::{
    cpp::Ty,
    report::Topic,
    schema::{Kind, Root},
};

/// The interfaces that have methods: the root, the C++ name, and the trait and the value type in `irkind_builtin`.
const WITH_METHODS: [(Root, &str, &str, &str); 5] = [
    (Root::Type, "ShapedType", "Shaped", "ShapedType"),
    (Root::Type, "PtrLikeTypeInterface", "PtrLike", "PtrLikeType"),
    (Root::Attribute, "TypedAttr", "Typed", "TypedAttr"),
    (Root::Attribute, "MemRefLayoutAttrInterface", "MemRefLayout", "MemRefLayoutAttr"),
    (Root::Attribute, "VerifiableTensorEncoding", "TensorEncoding", "TensorEncodingAttr"),
];

impl Declaration {
    /// Adds the options and the `impl` blocks for the kind's interfaces, but for the blocks that the user has written.
    pub(super) fn implement(&mut self, scope: &mut Scope<'_>, kind: &Kind, finish: &Finish<'_>) {
        let has = |root, name: &str| kind.root == root && kind.has_trait(&format!("mlir::{name}"));
        let mut interfaces = Vec::new();
        // MLIR lets a float be the element of a memref or a vector, but only C++ has the float's semantics.
        let is_float = has(Root::Type, "FloatType");
        if is_float || has(Root::Type, "MemRefElementTypeInterface") {
            interfaces.push("MemRefElementType");
        }
        if is_float || has(Root::Type, "VectorElementTypeInterface") {
            interfaces.push("VectorElementType");
        }
        for (root, cpp, name, interface) in WITH_METHODS {
            if finish.has(name) || has(root, cpp) && self.add_model(scope, name) {
                interfaces.push(interface);
            }
        }
        if has(Root::Attribute, "AttributeTrait::IsLocation") {
            self.options.push("supertype = builtin::LocationAttr".into());
        }
        if !interfaces.is_empty() {
            let paths: Vec<_> = interfaces.iter().map(|name| format!("builtin::{name}")).collect();
            self.options.push(format!("implements({})", paths.join(", ")));
        }
    }

    /// Implements the trait `name`, or returns `false` if the kind lacks the fields for that.
    fn add_model(&mut self, scope: &mut Scope<'_>, name: &str) -> bool {
        let methods = match name {
            "Shaped" => self.shaped(scope),
            "PtrLike" => self.ptr_like(scope),
            "Typed" => Ok(self.typed(scope)),
            "MemRefLayout" => Ok(self.verifier(name, "verify_layout(self, _shape: &[i64])")),
            _ => {
                let method = format!("verify_encoding(self, _shape: &[i64], _element: {}<'c>)", scope.import("Type"));
                Ok(self.verifier(name, &method))
            }
        };
        match &methods {
            Ok(methods) => self
                .items
                .push(format!("impl<'c> builtin::interfaces::{name}<'c> for {}<'c> {{\n{methods}}}\n", self.name)),
            // A kind that is kept as text may well have the fields once it is finished.
            Err(_) if self.is_text() => {}
            Err(needed) => self
                .notes
                .push((Topic::Approximate, format!("it lacks `{name}` here, which takes {needed}, or your `impl`"))),
        }
        methods.is_ok()
    }

    /// The field called `name`, if it is a handle of `root` or an `Option` of one.
    fn handle(&self, scope: &Scope<'_>, name: &str, root: Root) -> Option<&Field> {
        let is_handle = |ty: &Ty| scope.library.root(if let Ty::Option(item) = ty { item } else { ty }) == Some(root);
        self.fields.iter().find(|field| field.name == name && is_handle(&field.ty))
    }

    /// An interface whose one method is a check, which only C++ knows.
    fn verifier(&mut self, name: &str, method: &str) -> String {
        self.notes.push((Topic::Verifier, format!("implement `{name}` for `{}`", self.name)));
        format!("    fn {method} -> irkind::Result<()> {{\n        Ok(())\n    }}\n")
    }

    fn typed(&self, scope: &mut Scope<'_>) -> String {
        let suffix = self.fields.iter().find(|field| field.text.iter().any(|option| option == "suffix"));
        let field = self.handle(scope, "ty", Root::Type).filter(|own| !matches!(own.ty, Ty::Option(_))).or(suffix);
        let field = field.expect("a typed attribute is given a suffix");
        let body = match &field.ty {
            Ty::Option(_) => {
                let none = "let none = || builtin::NoneType::get(self.context()).into();";
                format!("{none}\n        {}.unwrap_or_else(none)", optional_root(field))
            }
            ty => as_root(format!("self.{}()", identifier(&field.name)), ty),
        };
        format!("    fn ty(self) -> {}<'c> {{\n        {body}\n    }}\n", scope.import("Type"))
    }

    fn shaped(&self, scope: &mut Scope<'_>) -> Result<String, &'static str> {
        let is_shape =
            |field: &Field| matches!(&field.ty, Ty::List(size) | Ty::Dense(size) if **size == Ty::Integer("i64"));
        let has_shape = self.fields.iter().any(|field| field.name == "shape" && is_shape(field));
        let element = self.handle(scope, "element_type", Root::Type).filter(|field| !matches!(field.ty, Ty::Option(_)));
        let element = element.filter(|_| has_shape).ok_or("the fields `shape` and `element_type`")?;
        let (get, set) = (as_root("self.element_type()".into(), &element.ty), assignment(element, "element"));
        let ty = scope.import("Type");
        let methods = format!(
            "    fn element_type(self) -> {ty}<'c> {{
        {get}
    }}

    fn shape(self) -> Option<&'c [i64]> {{
        Some(self.shape())
    }}

    fn reshaped(self, shape: Option<&[i64]>, element: {ty}<'c>) -> irkind::Result<{ty}<'c>> {{
        let mut params = self.params();
        params.shape = shape.ok_or_else(|| irkind::Error::new(\"expected a rank\"))?;
        {set}
        Self::from_params(self.context(), params).map({ty}::from)
    }}
"
        );
        Ok(methods)
    }

    fn ptr_like(&mut self, scope: &mut Scope<'_>) -> Result<String, &'static str> {
        let space = self.handle(scope, "memory_space", Root::Attribute).ok_or("an attribute `memory_space`")?;
        let set_space = match &space.ty {
            Ty::Option(item) if is_any(item) => "params.memory_space = space;".into(),
            Ty::Option(_) => "params.memory_space = space.map(|it| it.require()).transpose()?;".into(),
            _ => {
                let some = "let space = space.ok_or_else(|| irkind::Error::new(\"expected a memory space\"))?;";
                format!("{some}\n        {}", assignment(space, "space"))
            }
        };
        let names = ["element_type", "pointee_type", "pointee"];
        let (get_pointee, set_pointee) = match names.iter().find_map(|name| self.handle(scope, name, Root::Type)) {
            Some(field) => {
                let set = assignment(field, "pointee");
                (optional_root(field), format!("if let Some(pointee) = pointee {{\n            {set}\n        }}"))
            }
            None => ("None".into(), "irkind::ensure!(pointee.is_none(), \"this pointer is opaque\");".into()),
        };
        let (get_space, attribute, ty) = (optional_root(space), scope.import("Attribute"), scope.import("Type"));
        let methods = format!(
            "    fn memory_space(self) -> Option<{attribute}<'c>> {{
        {get_space}
    }}

    fn pointee_type(self) -> Option<{ty}<'c>> {{
        {get_pointee}
    }}

    fn has_ptr_metadata(self) -> bool {{
        false
    }}

    fn retargeted(
        self,
        space: Option<{attribute}<'c>>,
        pointee: Option<{ty}<'c>>,
    ) -> irkind::Result<{ty}<'c>> {{
        let mut params = self.params();
        {set_space}
        {set_pointee}
        Self::from_params(self.context(), params).map({ty}::from)
    }}
"
        );
        self.notes.push((Topic::Approximate, "only C++ knows whether this pointer has metadata".into()));
        Ok(methods)
    }
}

/// An expression for a field of `self` as an `Option` of an `Attribute` or a `Type`.
fn optional_root(field: &Field) -> String {
    let value = format!("self.{}()", identifier(&field.name));
    match &field.ty {
        Ty::Option(item) if is_any(item) => value,
        Ty::Option(_) => value + ".map(Into::into)",
        ty => format!("Some({})", as_root(value, ty)),
    }
}

/// A statement that sets a field of `params` from `value`, which is an `Attribute` or a `Type`.
fn assignment(field: &Field, value: &str) -> String {
    let value = if is_any(field.ty.item()) { value.into() } else { format!("{value}.require()?") };
    let value = if matches!(field.ty, Ty::Option(_)) { format!("Some({value})") } else { value };
    format!("params.{} = {value};", field.name)
}

fn is_any(ty: &Ty) -> bool {
    matches!(ty, Ty::Any(_) | Ty::Unknown(_))
}

/// The expression `value`, which is a `ty`, as an `Attribute` or a `Type`.
fn as_root(value: String, ty: &Ty) -> String {
    if is_any(ty) { value } else { value + ".into()" }
}
