local trial = trials_of("dog")
local RIGHT = {"X......", ".......", "......@"}
local LEFT = {"@......", "......X"}
local ABOVE = {"..@", "...", "...", "...", "X.."}

trial {name = "it follows you down and to the right", rows = RIGHT, steps = "DR DR R R"}
trial {name = "it follows you up and to the left", rows = LEFT, steps = "UL L L"}
trial {name = "it says how far away you are", rows = RIGHT, steps = "? ?", says = {"6", "5"}}
trial {name = "it says how far when you are on its left", rows = LEFT, steps = "?", says = {"6"}}
trial {name = "it says how far when you are above it", rows = ABOVE, steps = "UR UR U", says = {"4", "3", "2"}}
