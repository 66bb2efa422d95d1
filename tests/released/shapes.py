"""Checks the names, nesting and types in JSON against a shape.

A shape is one of:
  str, int, bool     a value of that type
  float              any number
  None               null
  {"name": shape}    an object with at least these fields
  [shape]            a list that is not empty, with every item of that shape
  (shape, shape)     a list of exactly these items
  Either(a, b)       a value of one of these shapes
"""


class Either:
    def __init__(self, *shapes):
        self.shapes = shapes


def departures(value, shape, path="result"):
    """Yields a line for each place where the value departs from the shape."""
    if isinstance(shape, Either):
        if all(list(departures(value, one)) for one in shape.shapes):
            yield f"{path} is {value!r}, and not one of {shape.shapes}"
    elif isinstance(shape, dict) and isinstance(value, dict):
        for name, inner in shape.items():
            if name in value:
                yield from departures(value[name], inner, f"{path}.{name}")
            else:
                yield f"{path}.{name} is missing"
    elif isinstance(shape, list) and isinstance(value, list) and value:
        yield from departures(value, tuple(shape * len(value)), path)
    elif isinstance(shape, tuple) and isinstance(value, list) and len(value) == len(shape):
        for index, inner in enumerate(shape):
            yield from departures(value[index], inner, f"{path}[{index}]")
    elif not is_plain(value, shape):
        yield f"{path} is {value!r}, and not {shape}"


def is_plain(value, shape):
    if shape is None:
        return value is None
    return type(value) is shape or (shape is float and type(value) is int)
