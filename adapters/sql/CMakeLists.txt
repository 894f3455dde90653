foreach(file arrow_columns.py column_adapter.py decadic_adapter.py duckdb_adapter.py
             polars_adapter.py postgres_adapter.py postgres_server.py pyarrow_adapter.py
             sql_adapter.py)
  adapter_file(${file} sql/${file})
endforeach()
# These suit only the Python that fetched them, so they are not installed.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/peers/sql ${adapter_dir}/sql/packages SYMBOLIC)
