# Model-written.
copied = { $user } копирует { $count ->
    [one] { NUMBER($count) } файл
    [few] { NUMBER($count) } файла
    [many] { NUMBER($count) } файлов
   *[other] { NUMBER($count) } файла
}
