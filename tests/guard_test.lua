local function state_is(name)
  return function() return monsters("guard")[1].mem.state == name end
end

test {
  name = "a guard patrols from wall to wall",
  map = "#..G...#", turns = 30,
  eventually = {function() return monster_at(7, 1) end, function() return monster_at(2, 1) end},
}

test {
  name = "a guard chases, searches, returns and patrols",
  game = "rogue", seeds = 20, keys = "wait*2 down*2 right*12", turns = 80,
  set = {"race.guard.speed=50"},
  map = [[
    @....G.######
    .############
    .............
  ]],
  eventually = {state_is("chase"), state_is("search"), state_is("return"), state_is("patrol")},
}

test {
  name = "a guard comes as near as it can to a foe that it cannot reach",
  map = "@░░...G", game = "rogue", turns = 9, expect = "@░░G...",
}
