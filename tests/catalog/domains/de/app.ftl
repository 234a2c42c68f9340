title = Anwendung
