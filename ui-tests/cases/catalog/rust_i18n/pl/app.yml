hello: Hej
