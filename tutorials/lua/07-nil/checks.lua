local trial = trials_of("hare")
local function all_eaten() return must(#items() == 0, "Some food is left. The hare should have eaten all of it.") end

trial {name = "it complains when there is no food", rows = {"..X.."}, steps = ". .", says = {"Hungry"}}
trial {name = "it eats a carrot", rows = {"X.C"}, steps = "R R .", never = "Hungry", finally = all_eaten}
trial {name = "it eats a cake", rows = {"c.X"}, steps = "L L .", never = "Hungry", finally = all_eaten}
trial {
  name = "it goes for the cake first, though a carrot is nearer", rows = {"CX..c"},
  steps = "R R R . L L L L . .", says = {[10] = "Hungry"}, finally = all_eaten,
}
