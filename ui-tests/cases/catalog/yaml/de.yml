greeting: >
  Grüß dich,
  schöne {nmae}
name: {name}
note: ~
