local trial = trials_of("spider")
local ROOM = {"#########", "#.......#", "#.......#", "#.......#", "#.X.....#", "#.......#", "#########"}
local CORNER = {"#########", "#..#...X#", "#..#....#", "#..#....#", "#########", "#.......#"}

trial {name = "it measures in four directions", rows = ROOM, steps = "?", says = {"L1 R5 U3 D1"}}
trial {name = "it measures only as far as the first wall", rows = CORNER, steps = "?", says = {"L3 R0 U0 D2"}}
trial {name = "it walks to the middle, and stays there", rows = ROOM, steps = "UR R . .", says = {[3] = "L3 R3 U2 D2"}}
trial {
  name = "it finds the middle of a tall room", rows = {"#####", "#..X#", "#...#", "#...#", "#...#", "#...#", "#####"},
  steps = "DL D .",
}
