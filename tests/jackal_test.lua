test {
  name = "jackals that come from one side take all four",
  map = "pack", set = "race.player.hp=1000", seeds = 10, turns = 25,
  eventually = function()
    local x, y = player.x, player.y
    return monster_at(x - 1, y) and monster_at(x + 1, y) and monster_at(x, y - 1) and monster_at(x, y + 1)
  end,
}

test {
  name = "a jackal comes to prey that only its pack has seen",
  game = "rogue", set = "race.player.hp=1000", seeds = 10, turns = 14,
  map = [[
    .@..j..
    ######.
    j......
  ]],
  eventually = function() return distance(monsters()[2], player) <= 2 end,
}

test {
  name = "a lone jackal bites from where it is",
  map = [[
    ......
    .####.
    j@....
  ]],
  game = "rogue", turns = 1,
  finally = function() return monsters()[1].last.action == "attack" end,
}
