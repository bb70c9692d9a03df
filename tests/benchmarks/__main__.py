"""`python -m tests.benchmarks [NAME...]` runs the benchmarks, and prints each figure beside its target."""

import importlib
import sys
from pathlib import Path

known = sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))
if unknown := set(sys.argv[1:]) - set(known):
    sys.exit(f"There is no benchmark called {', '.join(sorted(unknown))}. Choose from: {', '.join(known)}")
missed = 0
for name in sys.argv[1:] or known:
    print(f"\n{name}")
    for what, figure, target, is_met in importlib.import_module(f"tests.benchmarks.{name}").measure():
        print(f"  {'ok    ' if is_met else 'MISSED'}  {what}: {figure}  [{target}]", flush=True)
        missed += not is_met
sys.exit(bool(missed))
