local trial = trials_of("magpie")

trial {
  name = "it says how many there are of each kind", rows = {"$.$*X.o*$"},
  steps = "?", says = {{"coin: 3", "bead: 2", "ring: 1"}},
}
trial {name = "it flies to the one ring, and stays there", rows = {"$$**X..o"}, steps = "R R R . ."}
trial {name = "it flies to the nearer of two beads", rows = {"*ooo.*..X$$$$"}, steps = "L L L ."}
trial {
  name = "it counts kinds that it has never met", rows = {"c..XCC$$$"},
  steps = "L L", says = {{"cake: 1", "carrot: 2", "coin: 3"}},
}
trial {name = "it stays where it is when there are no items", rows = {"..X.."}, steps = ". ."}
