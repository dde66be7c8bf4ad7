test {
  name = "a hound follows the trail, and not the shortest way",
  game = "rogue", set = {"race.player.hp=1000", "race.hound.speed=50"}, seeds = 10,
  keys = "right*5 down*2 left*4", turns = 30,
  map = [[
    h@.....
    ######.
    .......
  ]],
  eventually = {
    function() return monster_at(6, 1) == monsters("hound")[1] end,
    function() return said("hound hits player") or said("hound misses") end,
  },
}
