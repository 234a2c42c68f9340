title = App
