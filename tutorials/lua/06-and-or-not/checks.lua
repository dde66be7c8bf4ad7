local trial = trials_of("bull")

trial {name = "it sleeps when a wall hides you", rows = {"X.#.@"}, steps = ". .", says = {"Zzz"}}
trial {name = "it charges along a row", rows = {"X....@"}, steps = "R R R", never = "Zzz"}
trial {name = "it charges along a column", rows = {".@.", "...", "...", ".X."}, steps = "U U", never = "Zzz"}
trial {name = "it stands when you are not in line", rows = {"X...", "...@"}, steps = ". .", never = "Zzz"}
trial {name = "it stands when you are 6 steps along its row", rows = {"@.....X"}, steps = ". .", never = "Zzz"}
trial {
  name = "it stands when you are 6 steps along its column", rows = {".X.", "...", "...", "...", "...", "...", ".@."},
  steps = ". .", never = "Zzz",
}
