"""Writes files/typed/ with pandas, pyarrow, polars, DuckDB and XlsxWriter. Run it in that folder."""
import datetime as dt
import duckdb, numpy as np, pandas as pd, polars as pl, pyarrow as pa, pyarrow.parquet as pq, xlsxwriter

x, y = [1.5, -2.25, 0.5, 7.0], [3.5, 1.25, -4.0, 2.0]
lap = [dt.timedelta(seconds=s) for s in (61, 3500, 90000, 17)]

frame = pd.DataFrame({"x": x, "y": y, "month": pd.PeriodIndex(["1969-12", "2024-01", "2024-07", "2020-02"], freq="M"),
                      "lap": lap, "shop": pd.Categorical([7, 30, 7, 30]), "site": [3, 1, 3, 8], "depth": [0.5, 9.1, 2.2, 1.4]})
frame.set_index(["site", "depth"]).to_parquet("pandas.parquet")
pl.DataFrame({"x": x, "y": y, "lap": lap, "opens": [dt.time(8, 20), dt.time(0), dt.time(23, 59, 59, 1), None],
              "key": [b"\x00\xff", b"\x01\x02", b"\xfe", b"\x80"]}).write_parquet("polars.parquet")
duckdb.sql("""copy (select x::double x, y::decimal(9, 2) y, to_months(n) + to_seconds(n) wait, date '2024-02-28' + n as day,
  ('00000000-0000-4000-8000-00000000000' || n)::uuid as key, {'a': 'n' || n, 'b': ['u', null]} as more,
  (12345678901234567890123 + n)::decimal(38, 0) as account, timestamptz '1969-12-31 23:59:59.999999+00' + to_days(n - 1) as seen
  from (values (1.5, 3.5, 1), (-2.25, 1.25, 2), (0.5, -4, 3), (7, 2, 4)) t(x, y, n)) to 'duckdb.parquet'""")
stamps = pa.array([1709280000123456789 + 10**15 * i for i in range(4)], pa.timestamp("ns"))
arrow = pa.table({"x": pa.array(np.array(x, "f2")), "y": y, "seen": stamps})
pq.write_table(arrow, "arrow.parquet")
pq.write_table(arrow, "spark.parquet", use_deprecated_int96_timestamps=True, store_schema=False, compression="gzip")

# Small pages and row groups, so that lists and gaps cross their ends. The test knows these formulas.
n = 120
mixed = pa.table({
    "whole": [None if i % 7 == 3 else (i * i) % 41 - 20 for i in range(n)],
    "large": pa.array([4_000_000_000 + i % 9 for i in range(n)], pa.uint32()),
    "real": [i / 4 for i in range(n)],
    "word": [None if i % 5 == 0 else f"w{i % 3}" for i in range(n)],
    "flag": [i % 3 == 0 for i in range(n)],
    "v": pa.array([None if i == 100 else [i + j / 8 for j in range(5)] for i in range(n)], pa.list_(pa.float32())),
})
small = dict(data_page_size=100, write_batch_size=17, row_group_size=70, write_statistics=False, store_schema=False)
for codec in ["none", "snappy", "gzip", "brotli", "zstd", "lz4"]:
    pq.write_table(mixed, f"pages-{codec}.parquet", compression=codec, dictionary_pagesize_limit=200, **small)
encodings = {"whole": "DELTA_BINARY_PACKED", "large": "DELTA_BINARY_PACKED", "real": "BYTE_STREAM_SPLIT", "word": "DELTA_BYTE_ARRAY"}
for codec in ["none", "snappy"]:
    pq.write_table(mixed, f"pages-v2-{codec}.parquet", compression=codec, data_page_version="2.0", use_dictionary=False, column_encoding=encodings, **small)

for name, options in [("xlsxwriter", {}), ("xlsxwriter-1904", {"date_1904": True, "constant_memory": True})]:
    with xlsxwriter.Workbook(f"{name}.xlsx", options) as book:
        rates = book.add_worksheet("Rates")
        for i in range(5):
            rates.write_row(i, 0, [i, 2 * i])
        sheet = book.add_worksheet("R&D")
        sheet.activate()
        rates.hide()
        codes = ['0.00 "days";[Red]-0.00', "0.0E+00", "[$-409]mmm\\-yy", "h:mm AM/PM", "[h]:mm", "mm:ss.000", "00000", 22]
        formats = [book.add_format({"num_format": code}) for code in codes]
        sheet.write_row(1, 1, ["x", "y", "month", "opens", "lap", "split", "zip", "seen", "note"])
        for i in range(4):
            row = [x[i], y[i], dt.date(2024, 1 + i, 29), dt.time(8, 20 + i), 5.5 + i, dt.time(0, 1, i, 250000), 2134 + 99 * i * i, dt.datetime(2024, 3, 1, 8 * i % 24)]
            for j, value in enumerate(row):
                sheet.write(2 + i, 1 + j, value, formats[j])
            if i == 0:
                sheet.write_rich_string(2, 9, "a <", book.add_format({"bold": True}), "b> & c")
            elif i < 3:
                sheet.write(2 + i, 9, ["one\rtwo _x0041_ 😀", True][i - 1])
