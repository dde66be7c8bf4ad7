local trial = trials_of("bee")
local ROOM = {".......", ".......", "...X...", ".......", "......."}

trial {name = 'it dances "rdlu"', rows = ROOM, settings = 'param.dance = "rdlu"', steps = "R D L U"}
trial {name = 'it dances "uulddr"', rows = ROOM, settings = 'param.dance = "uulddr"', steps = "U U L D D R"}
trial {
  name = 'it calls out the moves of "lur"', rows = ROOM, settings = 'param.dance = "lur"',
  steps = "L U R", says = {"Move 1 of 3: L", "Move 2 of 3: U", "Move 3 of 3: R"},
}
trial {
  name = 'it is still and silent when "dr" is over', rows = ROOM, settings = 'param.dance = "dr"',
  steps = "D R . .", says = {"Move 1 of 2: D"}, never = "Move 3",
}
