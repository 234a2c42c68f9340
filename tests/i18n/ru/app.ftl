hello = Привет, { $name }!
open =
    .title = Открыть файл
summary = { $files ->
    [0] Нет файлов
    [one] { $files } файл
    [few] { $files } файла
   *[many] { $files } файлов
}
