import duckdb

for expression in "'0.0000001e7'::DECIMAL(1, 0)", "'1E-38'::DECIMAL(38, 38)":
    try:
        print(duckdb.sql(f"SELECT {expression}::VARCHAR").fetchall()[0][0])
    except duckdb.Error as error:
        print(str(error).partition(":")[0])
