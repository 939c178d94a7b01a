"""Compiles a solution once, for python_run.py, and says how it is entered."""

from __future__ import annotations

import ast
import importlib.util
import marshal
import os
import py_compile
import sys
import traceback
import warnings

FILE_NAME = "banrye_solution.py"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {
        part.id
        for part in ast.walk(node)
        if isinstance(part, ast.Name) and isinstance(part.ctx, context)
    }


def imported_modules(tree: ast.Module) -> list[str]:
    found: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            found.append(node.module)
    return found


def needs_site(modules: list[str]) -> bool:
    """Whether an import is of an installed package, which `python -S` does not see."""
    packages = {name.partition(".")[0] for name in modules} - set(sys.modules)
    return any(importlib.util.find_spec(name) is None for name in packages)


def accepts(parameters: ast.arguments, count: int) -> bool:
    named = len(parameters.args) + len(getattr(parameters, "posonlyargs", ()))
    required = named - len(parameters.defaults)
    return required <= count and (count <= named or parameters.vararg is not None)


def defines(tree: ast.Module, name: str, count: int, reads_stdin: bool) -> bool:
    """A stdin program may have a function of that name too, which prints or takes less."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            returns = any(isinstance(part, ast.Return) and part.value for part in ast.walk(node))
            if accepts(node.args, count) and (returns or not reads_stdin):
                return True
        elif (
            isinstance(node, ast.Assign)
            and isinstance(node.value, ast.Lambda)
            and name in names(node, ast.Store)
            and accepts(node.value.args, count)
        ):
            return True
    return False


def without_trials(tree: ast.Module, name: str) -> list[ast.stmt]:
    """Drops the top-level statements that try the function out, directly or not."""
    callers = {name}
    definitions = [node for node in tree.body if isinstance(node, DEFINITIONS)]
    for _ in definitions:
        for node in definitions:
            if (names(node, ast.Load) - names(node, ast.Store)) & callers:
                callers.add(node.name)

    def is_trial(node: ast.stmt) -> bool:
        if isinstance(node, DEFINITIONS) or name in names(node, ast.Store):
            return False
        return any(
            isinstance(part, ast.Call) and names(part.func, ast.Load) & callers
            for part in ast.walk(node)
        )

    return [node for node in tree.body if not is_trial(node)]


def build(text: str, entry: str) -> tuple[bool, list[object], list[str]]:
    """Returns whether there is a function, pairs of code and whether it may fail, and imports."""
    tree = ast.parse(text, FILE_NAME)
    whole = compile(tree, FILE_NAME, "exec", dont_inherit=True)
    modules = imported_modules(tree)
    name, _, kinds = entry.partition(":")
    reads_stdin = "input" in text or "stdin" in text
    if not defines(tree, name, len(kinds), reads_stdin):
        return False, [(whole, False)], modules

    futures: list[ast.stmt] = [
        node
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module == "__future__"
    ]
    pieces: list[object] = []
    for statement in without_trials(tree, name):
        tree.body = [*futures, statement]
        may_fail = not isinstance(statement, DEFINITIONS + IMPORTS)
        pieces.append((compile(tree, FILE_NAME, "exec", dont_inherit=True), may_fail))
    return True, pieces, modules


def main() -> str:
    folder = os.path.dirname(os.path.abspath(__file__))
    with open(os.path.join(folder, FILE_NAME), encoding="utf-8") as source:
        text = source.read()
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(5000)
    try:
        calls_function, pieces, modules = build(text, sys.argv[2])
    except (SyntaxError, ValueError) as error:
        if isinstance(error, SyntaxError) and error.lineno and not error.text:
            error.text = "".join(text.split("\n")[error.lineno - 1 : error.lineno])
        traceback.print_exception(type(error), error, None)
        return "rejected"
    with open(os.path.join(folder, "compiled"), "wb") as compiled:
        marshal.dump((text, calls_function, pieces, modules, needs_site(modules)), compiled)
    harness = os.path.join(folder, "python_run.py")
    py_compile.compile(harness, harness + "c", doraise=True)
    return "function" if calls_function else "stdin"


if __name__ == "__main__":
    verdict = main()
    with open("banrye.result", "w") as result:
        result.write(verdict)
