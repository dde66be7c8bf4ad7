-- With the breeder's mind the player stands still, and strikes at whoever is beside them.
test {
  name = "a kobold flees at a quarter of its health, and comes back healed",
  map = "kobold", seeds = 20, turns = 300,
  set = {"race.player.hp=1000", "race.player.attack=50", "race.player.ai=breeder"},
  eventually = {
    function() return monsters("kobold")[1].hp <= 3 end,
    function() return distance(monsters("kobold")[1], player) >= 5 end,
    function() return monsters("kobold")[1].hp == 12 end,
    function() return monsters("kobold")[1].last.action == "attack" end,
  },
}

test {
  name = "a healthy kobold stands its ground",
  map = "...@k...", game = "rogue", set = "race.player.hp=1000", turns = 20, expect = "...@k...",
}
