files = { $count ->
	[one] Eine Datei
	*[other] { $count } Dateien
}
bye = Tschüss, { $name
