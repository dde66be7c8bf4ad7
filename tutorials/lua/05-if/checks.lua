local trial = trials_of("cat")

trial {name = "it comes nearer when the gap is more than 3", rows = {".X......@"}, steps = "R R R R", never = "Purr"}
trial {name = "it backs away when the gap is less than 3", rows = {"....X@."}, steps = "L L", never = "Purr"}
trial {name = "it sits and purrs when the gap is 3", rows = {"..X..@."}, steps = ". .", says = {"Purr"}}
trial {
  name = "it keeps its distance as you walk about", rows = {"...X..@....."},
  keys = "right right wait left left left wait", steps = "R R . L L L .",
}
