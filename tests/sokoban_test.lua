local function level(scenario)
  scenario.map = '+++\ngame = "sokoban"\n[legend]\nx = "goal"\n+++\n' .. scenario.map
  test(scenario)
end

local function counts(moves, pushes)
  return function() return turn == moves and game.mem.moves == moves and game.mem.pushes == pushes end
end

level {name = "a push", map = "#@.$.x#", keys = "right*2", expect = "#??@$x#", finally = counts(2, 1)}
level {name = "no pull", map = "#.@$.x#", keys = "left", expect = "#@?$?x#", finally = counts(1, 0)}
level {name = "no two at once", map = "#@$$xx#", keys = "right", expect = "#@$$xx#", finally = counts(0, 0)}
level {name = "no box through a wall", map = "#x@$#", keys = "right", expect = "#x@$#", finally = counts(0, 0)}
level {name = "a refusal is no turn", map = "#@$.x#", keys = "left up wait downright", finally = counts(0, 0)}
level {name = "undo, redo", map = "#@$..x#", keys = "right*2 undo*3 redo", expect = "#?@$?x#", finally = counts(1, 1)}

level {
  name = "a win shows its solution",
  map = "#.@$.x#",
  keys = "left right*3",
  finally = function() return game.status == "won" and said("lrRR") end,
}

level {
  name = "a box beyond the walls is decoration",
  map = "#@$x#$",
  keys = "right",
  finally = function() return game.status == "won" end,
}

level {
  name = "a solution is played back",
  map = "#@$...x#",
  set = "param.solution=4R",
  finally = function() return game.status == "won" and turn == 4 end,
}

level {
  name = "a wrong solution stops",
  map = "#@$...x#",
  set = "param.solution=RRu",
  finally = function() return said("no further than move 2") end,
}

for number = 1, 12 do
  test {
    name = "level " .. number .. " has a solution",
    map = "sokoban",
    level = number,
    keys = "!",
    turns = 1000,
    finally = function() return game.status == "won" end,
  }
end
