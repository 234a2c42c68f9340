bye:
  en: Bye
