local trial = trials_of("duckling")

trial {
  name = "it walks out and back, and stays at home", rows = {".X......@"}, settings = "param.brave = 3",
  steps = "R R R L L L . .",
}
trial {
  name = "it goes back the way it came, round a bend", rows = {"X.......", "........", ".......@"},
  settings = "param.brave = 5", steps = "DR DR R R R L L L UL UL .",
}
trial {
  name = "it says where it is going", rows = {"@......", "......X"}, settings = "param.brave = 2",
  steps = "UL L R DR", says = {[3] = "Back to 6,1", [4] = "Back to 7,2"},
}
