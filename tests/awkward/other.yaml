pack: {id: 2nd, name: The same slugs again, game: conformance}
charms:
  twin: {name: Second twin}
formulas:
  twin: {name: Second twin, inputs: {self: {type: integer}}, value: self + 1}
