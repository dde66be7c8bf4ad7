-- Run these with: monsterm test

test {
  name = "a wolf heads for the player",
  map = [[
    #######
    #@...w#
    #######
  ]],
  turns = 2,
  expect = [[
    #######
    #@.w..#
    #######
  ]],
}

test {
  name = "a wolf bites within 12 turns, wherever it starts",
  map = [[
    @.......
    ........
    ........
  ]],
  game = "den",
  set = {"spawn.wolf=1", "race.wolf.attack=10"},
  seeds = 50,
  turns = 12,
  eventually = function() return said("wolf hits player") end,
}
