_version: 2

hello:
  en: Hello, %{name}!
  de: Hallo, %{name}!
menu:
  open:
    en: Open
    de: Öffnen
Nothing to do.:
  de: Nichts zu tun.
