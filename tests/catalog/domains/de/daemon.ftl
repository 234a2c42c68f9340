title = Dienst
