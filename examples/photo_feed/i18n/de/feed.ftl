-app = Galerie

feed =
    .title = Neu in der { -app }

shared = { $name } hat { $photos ->
        [one] ein Foto
       *[other] { NUMBER($photos) } Fotos
    } zu { $albums ->
        [one] einem
       *[other] { $albums }
    } { $gender ->
        [female] ihrer Alben
        [male] seiner Alben
       *[other] der eigenen Alben
    } hinzugefügt.

storage = { NUMBER($size, maximumFractionDigits: 1) } GB belegt
