"""Makes the classes of a dialect from what its kinds declare in Rust: parameter types and doc comments."""

from __future__ import annotations

import re
from collections.abc import Callable
from enum import StrEnum
from inspect import Parameter, Signature
from typing import Any, ClassVar, NamedTuple, TypeVar

from . import _native
from ._classes import INTERFACES, interface_class, member_name, most_derived, own_class
from ._context import Context
from ._values import CLASSES, Attribute, Type, Value, name_kind

T = TypeVar("T", bound=type)
# A name, a doc comment, a type, and whether it may be left out.
Member = tuple[str, str, _native.Schema, bool]

# The written bases of generated classes, by the dialect and the generated class's name.
_MIXINS: dict[tuple[str, str], Any] = {}
# The attributes whose classes have no `Attr` at the end of their names in the dialects' own bindings.
_WITHOUT_SUFFIX = {
    "chlo": ["RaggedDotDimensionNumbers"],
    "stablehlo": [f"{op}DimensionNumbers" for op in ("Conv", "Dot", "Gather", "Scatter")]
    + ["ChannelHandle", "DotAlgorithm", "OutputOperandAlias", "TypeExtensions"],
}


def extends(dialect: str, name: str) -> Callable[[T], T]:
    """Makes a class the first base of a generated one. Its members stand in for generated ones of the same names."""
    return lambda cls: _MIXINS.setdefault((dialect, name), cls)


def derived(read: Callable[[Any], object], doc: str) -> Any:
    """A property of a mixin, for an annotated assignment. `read` uses members that only the generated class has."""
    return property(read, doc=doc)


class Record(dict[str, Any]):
    """A struct, or an enum's variant with fields. It is also the `dict` that `params` has in its place."""

    _keyword: ClassVar[str | None] = None
    # The name in Rust of each field, by its name here.
    _names: ClassVar[dict[str, str]] = {}

    def __init__(self, *args: object, **kwargs: object) -> None:
        if len(args) > len(self._names) or not kwargs.keys() <= set([*self._names][len(args) :]):
            raise TypeError(f"{type(self).__name__} takes each of {', '.join(self._names)} at most once")
        given = dict(zip(self._names, args, strict=False)) | kwargs
        fields = {self._names[name]: value for name, value in given.items()}
        super().__init__(fields if self._keyword is None else {self._keyword: fields})

    def _field(self, name: str) -> Any:
        fields = self if self._keyword is None else self[self._keyword]
        if name not in fields:
            raise AttributeError(f"`{name}` was left to its default, which only a value knows")
        return fields[name]

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in self._names if hasattr(self, name))
        return f"{type(self).__qualname__}({', '.join(fields)})"


class _Typed(NamedTuple):
    """How a parameter looks in Python: its annotations, and what turns its tree into enums and records."""

    result: str
    argument: str
    convert: Callable[[Any], object] | None = None


class _Default:
    """Stands in a signature for a default that only Rust knows."""

    def __repr__(self) -> str:
        return "..."


def _help(comment: str) -> str:
    """A doc comment up to its first heading or example, without its links."""
    text = re.split(r"(?m)^ ?(?:```|# )", comment)[0]
    return re.sub(r"\[(`[^`]+`)\](?:\([^)]*\))?", r"\1", re.sub(r"(?m)^ ", "", text)).strip()


def _property(read: Callable[[Any], object], convert: Callable[[Any], object] | None, doc: str) -> property:
    return property(read if convert is None else lambda owner: convert(read(owner)), doc=doc)


class Dialect:
    """The classes of one dialect: those of its kinds, of their interfaces, and of their parameters' types."""

    def __init__(self, name: str) -> None:
        self.name, self.module = name, f"{__package__}.dialects.{name}"
        self.classes: dict[str, type] = {}
        self.kinds: dict[tuple[str, str | None], type[Value]] = {}
        self._named: dict[tuple[str, ...], _Typed] = {}
        # A new context, in which kinds have only the relations that they have everywhere.
        self._ctx = ctx = Context(name)
        self._handles = self._handle_names()
        for id in sorted(ctx._kinds(name), key=lambda id: len(ctx._describe(id)[3])):
            self._add_kind(id)
        self.classes |= {alias: self.classes[f"{alias}Attr"] for alias in _WITHOUT_SUFFIX.get(name, ())}

    def _handle_names(self) -> dict[str, set[str]]:
        """The annotations that the name of a Rust handle may stand for."""
        names = {cls.__name__: {f"ir.{cls.__name__}"} for (_, view), cls in CLASSES.items() if view in ("bool", "flat")}
        names |= {name: {f"ir.{INTERFACES[id].__name__}"} for name, id in _native.INTERFACES.items()}
        for dialect in self._ctx.dialects:
            for id in self._ctx._kinds(dialect):
                name, cls = str(self._ctx._describe(id)[0]), CLASSES.get((self._ctx._name(id), None))
                spelling = name if dialect == self.name else f"{dialect}.{name}"
                is_written = cls and "_signature" not in vars(cls)
                names.setdefault(name, set()).add(f"ir.{cls.__name__}" if cls and is_written else spelling)
        return names

    def _add_kind(self, id: int) -> None:
        ctx, kind = self._ctx, self._ctx._name(id)
        name, is_abstract, params, supertypes, interfaces = ctx._describe(id)
        related = [interface_class(ctx, each) for each in interfaces]
        self.classes |= {cls.__name__: cls for cls in related}
        if written := CLASSES.get((kind, None)):
            self.classes[written.__name__] = written
            return
        parents = [self.kinds.get((ctx._name(each), None)) or own_class(ctx, each) for each in supertypes]
        root, (_, _, doc, members) = Type if kind[0] == "!" else Attribute, ctx._schema(id).describe()
        cls = self._new_class(str(name), doc, *parents, *related, root)
        self.classes[cls.__name__] = self.kinds[kind, None] = cls
        mixin: Any = _MIXINS.get((self.name, cls.__name__), cls)
        for named in cls, mixin:
            self.classes.setdefault(named.__name__, named)
            named._kind_name = kind
            name_kind(named, kind)
        # A body follows the parameters.
        for body, body_doc, schema, _ in members[len(params) :]:
            typed = self._optional(self._typed(schema))
            self._add_member(cls, body, _property(Value.body.__get__, typed.convert, _help(body_doc)), typed)
        names = self._add_fields(cls, members[: len(params)], root, lambda param: _native.Parameter(param).__get__)
        # A mixin with a name of its own keeps its `get` to itself.
        if not is_abstract and not (mixin.__name__ == name and "get" in vars(mixin)):
            cls.get = staticmethod(_constructor(cls, names))

    def _new_class(self, name: str, doc: str, *bases: type) -> Any:
        mixin = _MIXINS.get((self.name, name))
        members = {"__module__": self.module, "__doc__": _help(doc), "_signature": None}
        return type(name, most_derived([mixin, *bases] if mixin else bases), {**members, "__annotations__": {}})

    def _add_member(self, cls: type, name: str, member: property, typed: _Typed) -> None:
        if not any(name in vars(base) for base in cls.__mro__ if base in _MIXINS.values()):
            setattr(cls, name, member)
            cls.__annotations__[name] = typed.result

    def _add_fields(self, cls: Any, fields: list[Member], root: type, reader: Callable[[str], Any]) -> dict[str, str]:
        """Gives `cls` a property for each field and a `_signature`. Returns each name in Rust, by its name here."""
        names, arguments = {}, []
        for field, doc, schema, is_optional in fields:
            name, typed = member_name(field, root), self._typed(schema)
            self._add_member(cls, name, _property(reader(field), typed.convert, _help(doc)), typed)
            names[name] = field
            arguments.append((name, typed.argument, _Default() if is_optional else Parameter.empty))
        # Python has no required argument by position after an optional one.
        optional = [default is not Parameter.empty for *_, default in arguments]
        by_position = len(optional) if optional == sorted(optional) else optional.index(True)
        kinds = [Parameter.POSITIONAL_OR_KEYWORD] * by_position + [Parameter.KEYWORD_ONLY] * len(arguments)
        cls._signature = Signature(
            [
                Parameter(name, kinds[at], default=default, annotation=hint)
                for at, (name, hint, default) in enumerate(arguments)
            ]
        )
        cls.__match_args__ = tuple(names)  # type: ignore[misc]
        return names

    def _typed(self, schema: _native.Schema) -> _Typed:
        form, name, doc, members = schema.describe()
        if form in ("struct", "enum"):
            key = name, *(member[0] for member in members)
            if key not in self._named:
                while name in self.classes or name in self._handles:
                    name += "_"
                (self._add_record if form == "struct" else self._add_enum)(key, name, doc, members)
            return self._named[key]
        if form in ("Attribute", "Type", "Value"):
            spellings = self._handles.get(name, set())
            spelling = next(iter(spellings)) if len(spellings) == 1 else f"ir.{form}"
            return _Typed(spelling, spelling)
        items = [self._typed(member[2]) for member in members]
        if form == "option":
            # An option of an option holds a list of one, so that the two kinds of `None` differ.
            return _Typed("Any", "Any") if members[0][2].describe()[0] == "option" else self._optional(items[0])
        if form != "list":
            return _Typed(form, "bytes | str" if form == "bytes" else form)
        result, argument = (" | ".join(dict.fromkeys(item[at] for item in items)) or "Any" for at in (0, 1))  # type: ignore[misc]
        converters = [item.convert or (lambda data: data) for item in items]

        def convert(data: list[Any]) -> object:
            return [converters[at % len(items)](item) for at, item in enumerate(data)]

        return _Typed(
            f"list[{result}]", f"Sequence[{argument}]", convert if any(item.convert for item in items) else None
        )

    def _optional(self, item: _Typed) -> _Typed:
        inner = item.convert
        convert = inner and (lambda data: None if data is None else inner(data))
        return _Typed(f"{item.result} | None", f"{item.argument} | None", convert)

    def _add_record(self, key: tuple[str, ...], name: str, doc: str, fields: list[Member]) -> None:
        self.classes[name] = cls = self._new_class(name, doc, Record)
        self._named[key] = _Typed(name, name, lambda data: cls(*data.values()))
        self._fill_record(cls, fields)

    def _fill_record(self, cls: Any, fields: list[Member]) -> None:
        cls._names = self._add_fields(cls, fields, Record, lambda field: lambda record: record._field(field))
        cls.__signature__ = cls._signature

    def _add_enum(self, key: tuple[str, ...], name: str, doc: str, variants: list[Member]) -> None:
        """A variant with no fields is a member of a `StrEnum`, and any other a `Record` class inside it."""
        keywords: dict[str, str] = {}
        records: dict[str, Any] = {}
        for keyword, variant_doc, schema, _ in variants:
            _, rust_name, _, fields = schema.describe()
            if fields:
                records[keyword] = record = self._new_class(member_name(rust_name, str), variant_doc, Record)
                record.__qualname__, record._keyword = f"{name}.{record.__name__}", keyword
                continue
            member = re.sub(r"^(?=\d)|^$", "V", re.sub(r"\W", "_", keyword).strip("_").upper())
            while member in keywords:
                member += "_"
            keywords[member] = keyword
        cls: Any = StrEnum(name, keywords, module=self.module)  # type: ignore[misc]
        self.classes[name], cls.__doc__ = cls, _help(doc)

        def convert(data: Any) -> object:
            if isinstance(data, str):
                return cls(data)
            [(keyword, fields)] = data.items()
            return records[keyword](*fields.values())

        spelling = " | ".join([name] * bool(keywords) + [record.__qualname__ for record in records.values()])
        self._named[key] = _Typed(spelling, spelling, convert)
        for keyword, _, schema, _ in variants:
            if keyword in records:
                self._fill_record(records[keyword], schema.describe()[3])
                setattr(cls, records[keyword].__name__, records[keyword])


def _constructor(cls: Any, names: dict[str, str]) -> Callable[..., Value]:
    make = _native.Constructor(cls._kind_name)

    def get(*args: object, context: Context | None = None, **kwargs: object) -> Value:
        return make(*args, **{names.get(name, name): value for name, value in kwargs.items()}, context=context)

    context = Parameter("context", Parameter.KEYWORD_ONLY, default=None, annotation="ir.Context | None")
    signature = Signature([*cls._signature.parameters.values(), context], return_annotation=cls.__name__)
    docs = [
        f"{name}: {' '.join(doc.split())}"
        for name in cls.__annotations__
        if name in names and (doc := getattr(cls, name).__doc__)
    ]
    get.__doc__ = "\n\n".join([f"The `{cls._kind_name}` with these parameters.", *["\n".join(docs)] * bool(docs)])
    get.__module__, get.__qualname__, get.__signature__ = cls.__module__, f"{cls.__name__}.get", signature  # type: ignore[attr-defined]
    return get
