local trial = trials_of("ant")

trial {name = "it turns round at a wall, and keeps going", rows = {"#..X..#"}, steps = "R R L L L L"}
trial {name = "it turns round at both ends", rows = {"#X...#"}, steps = "R R R L L L R R R L"}
trial {
  name = "it counts the times that it turns round", rows = {"#.X.#"},
  steps = "R L L R R L L", says = {[2] = "1", [4] = "2", [6] = "3"}, never = "4",
}
trial {name = "it is silent until it turns round", rows = {"#X....#"}, steps = "R R R R", finally = function()
  return not has_spoken() or must(false, "The ant should speak only when it turns round. " .. what_it_said())
end}
