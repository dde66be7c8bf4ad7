local trial = trials_of("snail")

trial {name = "the snail crawls to the right", rows = {"#######", "#X....#", "#######"}, steps = "R R R"}
