# The name is declined, which the source knows nothing of.
-app = { $case ->
       *[nominative] Галерея
        [prepositional] Галерее
    }

feed =
    .title = Новое в { -app(case: "prepositional") }

shared = { $name } { $gender ->
        [female] добавила
        [male] добавил
       *[other] добавляет
    } { NUMBER($photos) } { $photos ->
        [one] фотографию
        [few] фотографии
       *[many] фотографий
    } в { $albums ->
        [1] свой альбом
        [one] { $albums } альбом
        [few] { $albums } альбома
       *[many] { $albums } альбомов
    }.

storage = Занято { NUMBER($size, maximumFractionDigits: 1) } ГБ
