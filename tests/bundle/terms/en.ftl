-brand = Acme
about = About { -brand }
welcome = Welcome to { -brand }, { $name }
