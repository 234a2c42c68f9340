# Model-written.
-brand = Akme
about = Über { -brand }
