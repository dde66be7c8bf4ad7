local trial = trials_of("goat")

trial {name = "it counts the grass on each side", rows = {'"."X.""."'}, steps = "?", says = {"2 left, 3 right"}}
trial {
  name = "it counts along the whole of a long row, and no other row",
  rows = {'"""""..........................', '""..."."....""".....".X..."..."'},
  steps = "?", says = {"8 left, 2 right"},
}
trial {
  name = "it does not count the grass that it stands on", rows = {'X"""""'},
  steps = "? ?", says = {"0 left, 5 right", "0 left, 4 right"},
}
trial {name = "it walks right until the sides are equal", rows = {'X."."."'}, steps = "R R R R . ."}
trial {name = "it walks left until the sides are equal", rows = {'"""..X.'}, steps = "L L L L . ."}
