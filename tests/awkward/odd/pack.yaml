# Names that mean something to Python, in every place where a pack may choose one.
pack: {id: odd, name: 'An """odd""" pack \', game: conformance}

charms:
  class: {name: 'Say "hi"', summary: 'Three quotes """ and a backslash \N'}
  index: {name: 界王拳}
  con: {name: "Two\nlines'''"}
  items: {name: 'C:\new\x', text: "{% raw %} #{x} \t \u202e \\"}
  2-handed: {name: Two-handed, effects: [{to: light, add: 2}], formerly: [great]}
  int: {name: Int}
  str: {name: Str}
  tuple: {name: Tuple}
  twin: {name: First twin}

import:
  none: {name: Nothing, int: 1, str: [a], class: b, self: 0.5, tuple: {int: 2, def: [1d6]}}

formulas:
  int:
    name: Int
    summary: Ends in a quote """ \ "
    inputs: {str: {type: integer}, class: {type: integer}, self: {type: integer, default: 1}}
    value: str * 10 + class_ + self
  str:
    name: Str
    inputs: {int: {options: ['it''s "so"', int], default: int}, s: {type: text, default: '\'}}
    value: text(int, s, '"""')
  staticmethod: {name: Static, value: 'entry("import/none").class_'}
  tuple: {name: Tuple, inputs: {int: {type: integer, many: true}}, value: sorted(int)}
  2x: {name: Twice, value: 2}
  n2x: {name: Not twice, value: 3}
  twin: {name: First twin, value: 1}

builders:
  typed:
    name: A "typed" builder
    inputs: {for: {type: integer, default: 1}, self: {type: integer, default: 2}}
    values:
      def: for_ + self
      int: 4
      str: text(int)
      values: 5
      explain: 6
      tuple: range(2)
  2-handed: {name: Two-handed, values: {mro: 1}}

rolls:
  lambda:
    name: Lambda
    inputs: {in: {type: dice, default: 1d2}}
    steps: {pass: in_}

tables:
  row:
    name: Row
    columns: {if: text, dice: dice, int: integer}
    rows: [['"', 1d6, 2]]
