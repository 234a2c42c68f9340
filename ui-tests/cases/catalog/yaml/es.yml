note: Nota: importante
