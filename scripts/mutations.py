"""The small mistakes that `mutate.py` makes, and how one is put into a running program."""

import ast
import gc
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import copy
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, ClassVar

_PAIRS = [(ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv)]
OPERATORS = {**dict(_PAIRS), **{b: a for a, b in _PAIRS}, ast.Div: ast.Mult, ast.BitAnd: ast.BitOr}
FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any"}
WORDING = {"told", "describe", "__repr__"}


def changed(node: ast.AST, **fields: Any) -> ast.AST:
    twin = copy(node)
    vars(twin).update(fields)
    return twin


def mistakes(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number)):
            yield ast.Constant(number + 1)
        case ast.Compare(ops=operators):
            for index, operator in enumerate(operators):
                if other := OPERATORS.get(type(operator)):
                    yield changed(node, ops=[*operators[:index], other(), *operators[index + 1 :]])
        case ast.BinOp(op=operator) | ast.AugAssign(op=operator) if type(operator) in OPERATORS:
            yield changed(node, op=OPERATORS[type(operator)]())
        case ast.BoolOp(values=values):
            for index in range(len(values)):
                rest = values[:index] + values[index + 1 :]
                yield changed(node, values=rest) if rest[1:] else rest[0]
        case ast.UnaryOp(op=ast.Not() | ast.USub() | ast.Invert(), operand=operand):
            yield operand
        case ast.Call(func=ast.Name(id=name)) if name in FUNCTIONS:
            yield changed(node, func=ast.Name(FUNCTIONS[name], ast.Load()))
        case ast.IfExp(body=body, orelse=otherwise):
            yield from (body, otherwise)
        case ast.comprehension(ifs=[_, *rest]):
            yield changed(node, ifs=rest)
        case ast.If():
            yield changed(node, test=ast.Constant(False))
        case ast.Expr(value=ast.Call()) | ast.Assign(targets=[ast.Attribute() | ast.Subscript()]) | ast.AugAssign():
            yield ast.Pass()


def _parts(parent: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    """Each node with its parent, but for wording, types, and what runs only as a function is defined."""
    for node in parent.body if isinstance(parent, ast.FunctionDef) else ast.iter_child_nodes(parent):
        if not isinstance(node, ast.JoinedStr | ast.Assert) and node is not getattr(parent, "annotation", None):
            yield parent, node
            yield from _parts(node)


def _owners(tree: ast.Module | ast.ClassDef, prefix: str = "") -> Iterator[tuple[str, ast.stmt]]:
    """Functions, methods and constants."""
    for node in tree.body:
        match node:
            case ast.ClassDef(name=name):
                yield from _owners(node, f"{prefix}{name}.")
            case ast.FunctionDef(name=name) if name not in WORDING:
                yield prefix + name, node
            case ast.Assign(targets=[ast.Name(id=name)]) if name.isupper() and not prefix:
                yield name, node


def _first_line(node: ast.AST) -> str:
    return ast.unparse(node).strip().partition("\n")[0]


@cache
def _lines(file: str) -> list[str]:
    return Path(file).read_text(encoding="utf-8").splitlines()


def _codes(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _codes(inner)


class Mutant:
    functions: ClassVar[defaultdict[tuple[str, str], list[FunctionType]]] = defaultdict(list)

    def __init__(self, module: ModuleType, tree: ast.Module, owner: str, statement: ast.stmt, *change: ast.AST) -> None:
        self.module, self.tree, self.owner, self.statement = module, tree, owner, statement
        self.parent, self.node, self.mistake = change
        self.file = Path(str(module.__file__))
        self.line: int = getattr(self.node, "iter", self.node).lineno  # type: ignore[attr-defined]
        before, after = _first_line(self.node), _first_line(self.mistake)
        self.name = f"{module.__name__.removeprefix('lantern.')}:{owner}: {before} => {after}"

    @classmethod
    def find_functions(cls) -> None:
        for thing in gc.get_objects():
            if type(thing) is FunctionType:
                cls.functions[thing.__code__.co_filename, thing.__code__.co_qualname].append(thing)

    @property
    def lines_around(self) -> list[tuple[str, int]]:
        return [(str(self.file), line) for line in range(self.statement.lineno, (self.statement.end_lineno or 0) + 1)]

    def lines_to_run(self, files: set[str]) -> list[tuple[str, int]]:
        """A test can notice the mistake only if it runs one of these."""
        if isinstance(self.node, ast.If):
            return [(str(self.file), self.node.body[0].lineno)]
        if isinstance(self.statement, ast.FunctionDef):
            return [(str(self.file), line) for line in {self.line, getattr(self.parent, "lineno", self.line)}]
        uses = re.compile(rf"\b{self.owner}\b").search
        return [(file, number) for file in files for number, line in enumerate(_lines(file), 1) if uses(line)]

    def install(self) -> None:
        for field, value in ast.iter_fields(self.parent):
            if value is self.node:
                setattr(self.parent, field, self.mistake)
            elif isinstance(value, list) and self.node in value:
                value[value.index(self.node)] = self.mistake
        ast.fix_missing_locations(self.statement)
        if isinstance(self.statement, ast.FunctionDef):
            codes = _codes(compile(self.tree, self.file, "exec"))
            code = next(code for code in codes if code.co_qualname == self.owner)
            for function in self.functions[str(self.file), self.owner]:
                function.__code__ = code
            return
        right = getattr(self.module, self.owner)
        exec(compile(ast.Module([self.statement], []), self.file, "exec"), vars(self.module))
        for name, module in sys.modules.items():
            if name.startswith(("lantern.", "tests.")) and getattr(module, self.owner, None) is right:
                setattr(module, self.owner, getattr(self.module, self.owner))


def mutants_of(module: ModuleType, tree: ast.Module) -> Iterator[Mutant]:
    seen: Counter[str] = Counter()
    for owner, statement in _owners(tree):
        for parent, node in _parts(statement):
            for mistake in mistakes(node):
                mutant = Mutant(module, tree, owner, statement, parent, node, mistake)
                seen[mutant.name] += 1
                if seen[mutant.name] > 1:
                    mutant.name += f" #{seen[mutant.name]}"
                yield mutant
