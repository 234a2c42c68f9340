save: &Zapisz jako
note: Zamówienie #4
