"""The Jinja2 environment in which a club's own templates run, with the built-in ones they use."""

from collections.abc import Callable, Iterator, MutableMapping
from functools import wraps
from pathlib import PurePath
from types import BuiltinMethodType, CodeType, MethodType
from typing import Any

from jinja2 import BaseLoader, Environment, Template, TemplateNotFound, TemplateSyntaxError, nodes
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment, modifies_known_mutable
from jinja2.visitor import NodeTransformer

from pbm.report import limits
from pbm.text.overrides import Overrides
from pbm.text.templates import FOLDER, built_in

# What tracebacks call a club's file, before its name.
OWN = "club template "

# Of pbm's own objects, a template may call the methods only of those that nothing can change.
_READ_ONLY = (
    "pbm.board",
    "pbm.report",
    "pbm.timing",
    "pbm.rules.blood_and_iron.pack",
    "pbm.rules.classic.pack",
)
_CLOSED = ("pbm.referee.club", "pbm.referee.settings", "pbm.mail", "pbm.signing", "sqlite3")
_MACHINERY = {"Game": ("after", "rules", "sitting")}
_MOST_COMPILED = 500
_compiled: dict[tuple[str, str, str, object], CodeType] = {}


class _OwnList(list[Any]):
    """A template may change the lists and dictionaries that it makes, and no others."""


class _OwnDict(dict[Any, Any]):
    pass


def _owned(fresh: Any) -> Any:
    if type(fresh) is list:
        return _OwnList(fresh)
    return _OwnDict(fresh) if type(fresh) is dict else fresh


class _Metered(NodeTransformer):
    """Passes through a filter what Jinja2's sandbox has no hook for. No template can name those."""

    def _through(self, name: str, node: nodes.Node) -> nodes.Filter:
        return nodes.Filter(node, f"the {name}", [], [], None, None, lineno=node.lineno)

    def visit_For(self, node: nodes.For) -> nodes.Node:  # noqa: N802
        node.iter = self._through("turns", node.iter)
        return self.generic_visit(node)

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:  # noqa: N802
        return self._through("bounds", self.generic_visit(node))

    def visit_List(self, node: nodes.List | nodes.Dict) -> nodes.Node:  # noqa: N802
        return self._through("owner", self.generic_visit(node))

    visit_Dict = visit_List  # noqa: N815

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> nodes.Node:  # noqa: N802
        # Jinja2 would store this in any dictionary, since it does not check for a namespace here.
        if isinstance(node.target, nodes.NSRef):
            raise TemplateSyntaxError("a set block can be given only a plain name", node.lineno)
        return self.generic_visit(node)


class _Loader(BaseLoader):
    def __init__(self, overrides: Overrides, used: set[str]) -> None:
        self._overrides, self._used = overrides, used

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        if self._overrides.has(name):
            self._used.add(name)
            source, filename = self._overrides.text(name), OWN + name
        elif name in built_in():
            source, filename = (FOLDER / name).read_text(encoding="utf-8"), str(FOLDER / name)
        else:
            raise TemplateNotFound(name)
        key = name, filename, source, environment.globals["layout"]
        if key not in _compiled:
            if len(_compiled) >= _MOST_COMPILED:
                _compiled.clear()
            try:
                tree = _Metered().visit(environment.parse(source, name, filename))
            except TemplateSyntaxError as mistake:
                mistake.filename = filename
                raise
            tree.set_environment(environment)
            _compiled[key] = environment.compile(tree, name, filename)
        return environment.template_class.from_code(environment, _compiled[key], globals or {})


class _Template(Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        assert isinstance(self.environment, Sandbox)
        self.environment.meter.start()
        return super().render(*args, **kwargs)


class Sandbox(SandboxedEnvironment):
    """One serves one document, so that nothing can be carried from one reader to the next.

    `used` gains the name of each of the club's files that is loaded.
    """

    template_class = _Template
    intercepted_binops = frozenset({"*", "**", "+", "%"})
    concat = staticmethod(limits.joined)

    def __init__(self, overrides: Overrides, used: set[str], **options: Any) -> None:
        # Folding constants would run a template's sums while it is compiled, outside the limits.
        super().__init__(loader=_Loader(overrides, used), optimized=False, **options)
        self.meter = limits.Meter()
        del self.globals["lipsum"]
        self.globals["dict"] = lambda *pairs, **named: _OwnDict(*pairs, **named)

    def guard_filters(self) -> None:
        """Call this once all filters have been added."""
        self.filters = {name: self._guarded(name, each) for name, each in self.filters.items()}
        self.filters["the turns"] = self.meter.turns
        self.filters["the bounds"] = limits.bounded
        self.filters["the owner"] = _owned

    def _guarded(self, name: str, filter_: Callable[..., Any]) -> Callable[..., Any]:
        # Jinja2 passes some filters its own context before the value.
        at = int(hasattr(filter_, "jinja_pass_arg"))

        @wraps(filter_)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            self.meter.step()
            if name == "join" and isinstance(args[at], Iterator):
                args = (*args[:at], list(args[at]), *args[at + 1 :])
            limits.check_call(name, args[at], (*args[at + 1 :], *kwargs.values()))
            result = limits.bounded(filter_(*args, **kwargs))
            return _owned(result) if name in ("list", "sort") else result

        return guarded

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        kind = type(obj)
        if attr.startswith("_") or kind.__module__.startswith(_CLOSED) or isinstance(obj, PurePath):
            return False
        if attr in _MACHINERY.get(kind.__name__, ()):
            return False
        if not callable(value):
            return super().is_safe_attribute(obj, attr, value)
        if kind in (_OwnList, _OwnDict):
            return True
        if isinstance(obj, type) or modifies_known_mutable(obj, attr) or _also_modifies(obj, attr):
            return False
        if isinstance(value, MethodType) and kind.__module__.startswith("pbm."):
            return kind.__module__.startswith(_READ_ONLY) or _is_frozen(obj)
        return super().is_safe_attribute(obj, attr, value)

    def unsafe_undefined(self, obj: Any, attribute: str) -> Any:
        raise SecurityError(f"a template may not use .{attribute} here")

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if wrapper := super().wrap_str_format(value):
            limits.check_call("format", value.__self__, ())
        return wrapper

    def call(self, context: Context, callee: Any, /, *args: Any, **kwargs: Any) -> Any:
        self.meter.step()
        if isinstance(callee, BuiltinMethodType | MethodType):
            given = [each for key, each in kwargs.items() if not key.startswith("_")]
            limits.check_call(callee.__name__, callee.__self__, (*args, *given))
            limits.bounded(callee.__self__)
        return limits.bounded(super().call(context, callee, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        limits.check_operation(operator, left, right)
        return _owned(limits.bounded(super().call_binop(context, operator, left, right)))


def _also_modifies(obj: object, method: str) -> bool:
    """What Jinja2's own list of such methods leaves out."""
    return (isinstance(obj, set) and method.endswith("_update")) or (
        isinstance(obj, dict) and method in ("subtract", "move_to_end")
    )


def _is_frozen(obj: object) -> bool:
    config = getattr(obj, "__dataclass_params__", None) or getattr(obj, "__struct_config__", None)
    return isinstance(obj, tuple | str) or bool(config and config.frozen)
