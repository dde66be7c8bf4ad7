local trial = trials_of("pigeon")
local ROW = {"#X......#"}

trial {name = "it flies to column 5", rows = ROW, settings = "param.orders = [5]", steps = "R R R"}
trial {
  name = "it delivers to columns 4, 3 and 6, and then rests", rows = ROW, settings = "param.orders = [4, 3, 6]",
  steps = "R R . L . R R R . . .", says = {[3] = "2 to go", [5] = "1 to go", [9] = "0 to go"},
}
trial {
  name = "of 20, 1, 4, 9 and 2, it keeps only 4 and 2", rows = ROW, settings = "param.orders = [20, 1, 4, 9, 2]",
  steps = "R R . L L . .", says = {[3] = "1 to go", [6] = "0 to go"},
}
trial {name = "it rests when there are no orders", rows = ROW, settings = "param.orders = []", steps = ". ."}
