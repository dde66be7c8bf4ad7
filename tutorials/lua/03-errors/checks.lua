local trial = trials_of("beetle")
local ROOM = {"#######", "#.....#", "#.....#", "#X....#", "#######"}
local SMALL = {"####", "#..#", "#X.#", "####"}

trial {name = "it climbs up and to the right", rows = ROOM, steps = "UR UR"}
trial {name = "it counts the floor of a room", rows = ROOM, steps = "?", says = {"15"}}
trial {name = "it counts the floor of a smaller room", rows = SMALL, steps = "?", says = {"4"}}
