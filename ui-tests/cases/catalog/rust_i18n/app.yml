_version: 2
hello:
  en: Hello, %{name}
  de: Hallo, %{nme}
  comment: On the first page
