"""A tour of the Python module. It prints example.out.

pip install .
python bindings/python/example.py
"""

from fractions import Fraction

from irkind import Attribute, Context, Error, Type, Value

ctx = Context()

# Make values from text, by direct calls, and by calling a kind. Equal values are one value.
i32 = ctx.parse_type("i32")
tensor = ctx.kind("!builtin.tensor")(shape=[4, 8], element_type=i32)
assert tensor == ctx.parse_type("tensor<4x8xi32>")
print(tensor, "has the shape", tensor.shape, "and elements of", tensor.element_type.width, "bits")
print("shaped:", tensor.isa("ShapedType"), i32.isa("ShapedType"))

# A string attribute goes where any attribute is expected, and a cast gets it back.
array = ctx.array_attr([ctx.string_attr("main"), ctx.integer_attr(i32, 42)])
first: Attribute = array.as_list()[0]
print(array, "starts with", first.cast("#builtin.string").as_str())

# A type does not. A type checker sees the mistake, and without one it is an exception.
try:
    ctx.array_attr([i32])  # type: ignore[list-item]
except Error as error:
    print(f"refused ({error.status.name}): {error}")


# Define a kind whose values carry Python objects.
def check_scale(params: list[Value], scale: Fraction) -> None:
    if scale <= 0:
        raise ValueError(f"the scale {scale} is not positive")


fixed = ctx.define_foreign("!host.fixed", {"storage": Type}, parse=Fraction, verify=check_scale)
cents = fixed.get(i32, payload=Fraction(1, 100))
assert cents == ctx.parse_type('!host.fixed<i32, "0.01">')
print(cents, "stores", cents.storage, "scaled by", repr(fixed.payload(cents)))
try:
    fixed.get(i32, payload=Fraction(0))
except Error as error:
    print(f"refused ({error.status.name}): {error}")

# Give it a supertype, now that it has values.
number = ctx.define_abstract("!host.number")
print("a number:", cents.isa(number))
fixed.set_supertype(number)
print("a number:", cents.isa(number))

# A value keeps its context alive.
orphan = Context().parse_attribute("{answer = 42 : i8}")
print(orphan.as_dict()["answer"].as_int())
