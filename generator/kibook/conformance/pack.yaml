# A made-up game that exercises every node, function and rule of the evaluators. It ships inside
# conformance.json. Each expected value follows from the manual, and the name of an example shows
# the working where there is any. A formula tagged `fails` must fail.
pack:
  id: conformance
  name: Lantern Bearers
  game: conformance
