"""Runs a Python peer's side of a race. Takes the job and prints the report of contestant.ts."""
import importlib
import json
import time
from pathlib import Path

from race import job

group = importlib.import_module(f"groups.{job['group']}")
# A peer that compiles itself on first use does so here, on a few rows.
if job["work"] in getattr(group, "warm_ups", {}):
    group.warm_ups[job["work"]]()

seconds = []
while len(seconds) < job["runs"] and sum(seconds) < job["seconds"]:
    start = time.perf_counter()
    outcome = group.works[job["work"]]()
    seconds.append(time.perf_counter() - start)
status = Path("/proc/self/status")
report = {"seconds": seconds, "status": status.read_text() if status.exists() else ""}
print(json.dumps({**report, "result": [float(x) for x in (outcome() if callable(outcome) else outcome)]}))
