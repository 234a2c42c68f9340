hello: Hi, %{name}
