import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv, parquet
from race import X, folder


def write(writer, name):
    writer(pa.table({f"x{j + 1}": column.round(4) for j, column in enumerate(X.T)}), folder / name)
    return []


def read(reader, name):
    table = reader(folder / name)
    return lambda: [np.abs(np.asarray(table)).sum()]


works = {
    "writeCsv": lambda: write(csv.write_csv, "table.csv"),
    "writeParquet": lambda: write(parquet.write_table, "table.parquet"),
    "csv": lambda: read(pd.read_csv, "table.csv"),
    "parquet": lambda: read(parquet.read_table, "table.parquet"),
}
