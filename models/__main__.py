"""`python -m models [NAME...]` builds the named models, or else all that are out of date."""

import argparse
from importlib import import_module

from models.catalog import ROOT, Recipe, recipes
from models.kit.glb import encode


def build(recipe: Recipe) -> None:
    model = import_module(recipe.module).build()
    data = encode(model)
    recipe.target.write_bytes(data)
    recipe.record()
    triangles = len(model.root().whole().faces)
    print(f"{recipe.target.relative_to(ROOT)}: {triangles:,} triangles, {len(data) / 1000:.0f} KB")


def main() -> None:
    known = recipes()
    parser = argparse.ArgumentParser(prog="python -m models", description="Build models from their recipes.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="by default, all that are out of date")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no recipe for {', '.join(unknown)}. There are: {', '.join(known)}")
    for name in names or [name for name, recipe in known.items() if not recipe.is_fresh()]:
        build(known[name])


if __name__ == "__main__":
    main()
