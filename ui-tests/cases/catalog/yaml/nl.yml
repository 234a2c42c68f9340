note: 'zo'n notitie'
