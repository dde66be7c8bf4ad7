---Gives rows the legend that this race needs, since it claims no symbol.
local function map(rows)
  return "+++\n[legend]\nJ = 'jelly'\n+++\n" .. rows
end

test {
  name = "a jelly that is hit splits, and the halves share its hit points",
  map = map("@J."), game = "rogue", set = {"race.player.attack=50", "race.player.damage=4"}, keys = "right",
  expect = "@JJ",
  finally = function()
    local parent, child = unpack(monsters())
    return parent.hp == 10 and child.hp == 10 and child.effects.splits ~= nil
  end,
}

test {
  name = "it does not split without room",
  map = map("@J#"), game = "rogue", set = "race.player.attack=50", keys = "right*8", expect = "@.#",
  always = function() return #monsters() <= 1 end,
}

test {
  name = "it comes and attacks, and its own hits do not split it",
  map = map("@...J."), game = "rogue", set = "race.jelly.attack=50", turns = 12, expect = "@J....",
  finally = function() return player.hp < 20 end,
}

test {
  name = "two jackals are no match for the jellies that they make",
  duel = "jelly vs 2 jackal", seeds = 20, turns = 200, at_least = 0.8,
  finally = function() return #monsters("jackal") == 0 and #monsters("jelly") > 1 end,
}
