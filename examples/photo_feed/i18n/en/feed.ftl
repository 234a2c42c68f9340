-app = Gallery

feed =
    .title = New in { -app }

# $gender is "female", "male" or "unknown".
shared = { $name } added { $photos ->
        [one] a photo to { $albums ->
            [one] an album
           *[other] { $albums } albums
        }
       *[other] { NUMBER($photos) } photos to { $albums ->
            [one] one album
           *[other] { $albums } albums
        }
    } of { $gender ->
        [female] hers
        [male] his
       *[other] theirs
    }.

storage = { NUMBER($size, maximumFractionDigits: 1) } GB used
