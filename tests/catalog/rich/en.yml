size: "{1:>8.1n} MB"
greeting: Hello, {1}
items:
  one: item
  other: items
shared:
  $select: "1"
  female: "{2} shared her album"
  other: "{2} shared their album"
inbox:
  $plural: "2"
  "=0": "{1} has no mail"
  one: "{1} has one mail"
  other: "{1} has {2} mails"
steps: Steps {1}
