menu:
	open: Apri
