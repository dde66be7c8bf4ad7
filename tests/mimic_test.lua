---Gives rows the legend that this race needs, since it claims no symbol.
local function map(rows)
  return "+++\n[legend]\nM = 'mimic'\n+++\n" .. rows
end

test {
  name = "a mimic looks like a cake, and lies still while nobody is beside it",
  map = map("@.M"), game = "rogue", turns = 10, expect = "@.c",
  always = function() return monsters()[1].name == "cake" and player.hp == 20 end,
}

test {
  name = "it bites whoever comes up to it, and is seen for what it is",
  map = map("@.M"), game = "rogue", keys = "right", turns = 3, expect = ".@M",
  finally = function() return said("The cake is a mimic!") and monsters()[1].name == "mimic" end,
}

test {
  name = "it hides again when its foe has got away",
  map = map("..............@M"), game = "rogue", keys = "wait*2 left*14", turns = 30,
  eventually = {function() return monsters()[1].char == "M" end, function() return monsters()[1].char == "c" end},
}

test {
  name = "its traits choose the disguise",
  map = map("@.M"), game = "rogue", set = "race.mimic.traits.disguise={name='box', char='$'}", turns = 1,
  expect = "@.$",
}

test {
  name = "a mimic beats two jackals",
  duel = "mimic vs 2 jackal", seeds = 20, turns = 200, at_least = 0.6,
  finally = function() return #monsters("jackal") == 0 end,
}
