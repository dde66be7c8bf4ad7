test {
  name = "a thief hoards what lies about",
  game = "rogue", set = "spawn.carrot=4", seeds = 20, turns = 120,
  map = [[
    t.......
    ........
    ........
  ]],
  always = function() return #items() == 4 end,
  eventually = function()
    for _, item in ipairs(items()) do
      if item.holder or distance(item, {x = 1, y = 1}) > 1 then return false end
    end
    return true
  end,
}

test {
  name = "a thief steals from the player's hands",
  map = "@c......t", game = "rogue", keys = "right p", turns = 20,
  finally = function() return items()[1].x == 8 and not items()[1].holder end,
  eventually = {function() return player.carrying end, function() return said("thief steals cake from player") end},
}
