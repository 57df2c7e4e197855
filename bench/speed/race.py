"""What every Python peer gets: the input of contestant.ts."""
import json
import sys
from pathlib import Path

import numpy as np

job = json.loads(sys.argv[1])
folder, k = Path(job["folder"]), job["k"]
precision = np.float32 if job.get("data") == "embeddings" else np.float64
X = np.fromfile(folder / "points", dtype=precision).reshape(job["rows"], job["columns"])
labels, other = (np.fromfile(folder / name, dtype=np.int32) for name in ("labels", "otherLabels"))
