# Model-written.
cancel = Отмена
copied = { $user } копирует { $count } { $count ->
    [one] файл
    [few] файла
    [many] файлов
   *[other] файла
} на диск
