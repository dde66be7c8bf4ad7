local trial = trials_of("crab")
local ROOM = {"########", "#X.....#", "#......#", "#......#", "#......#", "########"}

trial {name = "it goes down in every other turn", rows = ROOM, steps = "DR R DR R DR"}
trial {name = "it counts the floor of a room", rows = ROOM, steps = "?", says = {"24"}}
trial {
  name = "it counts the floor of a smaller room", rows = {"#######", "#X....#", "#.....#", "#######"},
  steps = "?", says = {"10"},
}
