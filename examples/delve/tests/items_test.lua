-- Potions, scrolls and gear, used with the player's keys. Orcs and trolls stand still.

---Declares a test in which the player starts with some items.
---@param kit string # their kinds, as a list in TOML
---@param scenario Scenario
local function with_kit(kit, scenario)
  scenario.game = "delve"
  local own = (scenario.set or {}) --[[@as table]]
  scenario.set = {"param.kit=" .. kit, "race.orc.speed=0", "race.troll.speed=0", unpack(own)}
  test(scenario)
end

---@param who Monster
---@return integer
local function wounds(who)
  return who.max_hp - who.hp
end

with_kit('["healing"]', {
  name = "a potion of healing heals, and cures poison",
  map = "@v......",
  set = {"race.viper.attack=30"},
  keys = "wait wait i a",
  finally = function() return wounds(player) == 0 and not player.effects.poison and #player.inventory == 0 end,
})

with_kit('["healing"]', {
  name = "a potion of healing is not wasted on the unhurt",
  map = "@",
  keys = "i a",
  finally = function() return said("You are not hurt") and #player.inventory == 1 and turn == 0 end,
})

with_kit('["speed"]', {
  name = "a potion of speed gives two steps a turn",
  map = "@......",
  keys = "i a right*6",
  finally = function() return player.x == 7 and turn == 4 end,
})

with_kit('["might"]', {
  name = "a potion of might adds to the damage",
  map = "@",
  keys = "i a",
  finally = function() return player.damage == 5 end,
})

with_kit('["lightning"]', {
  name = "lightning strikes each foe in a line, and spares the dog",
  map = "@do.o.o",
  set = {"race.dog.speed=0"},
  keys = "i a tab tab enter",
  finally = function()
    local orcs = monsters("orc")
    return wounds(orcs[1]) == 14 and wounds(orcs[2]) == 14 and wounds(orcs[3]) == 0 and wounds(monsters("dog")[1]) == 0
  end,
})

with_kit('["lightning"]', {
  name = "a scroll that is not aimed is kept",
  map = "@.o",
  keys = "i a escape i a enter",
  finally = function() return #player.inventory == 1 and turn == 0 end,
})

with_kit('["fireball"]', {
  name = "a fireball burns the reader too, and a burning troll does not regrow",
  map = "@T.o",
  keys = "i a tab enter wait*3",
  finally = function()
    return wounds(player) == 15 and wounds(monsters("troll")[1]) == 15 and wounds(monsters("orc")[1]) == 0
  end,
})

with_kit('["confusion"]', {
  name = "a confused foe does not strike for 10 turns",
  map = "@g",
  set = {"race.goblin.attack=30"},
  keys = "i a tab enter wait*13",
  always = function() return turn > 10 or wounds(player) == 0 end,
  finally = function() return wounds(player) > 0 end,
})

with_kit('["friendship"]', {
  name = "a befriended foe fights for the player, until the charm ends",
  map = "@.O..r",
  keys = "i a tab enter wait*61",
  eventually = {
    function() return #monsters("rat") == 0 and nearest_foe() == nil end,
    function() return said("turns on you again") and nearest_foe() ~= nil end,
  },
})

with_kit('["friendship"]', {
  name = "the Hollow King cannot be befriended",
  map = "@..L",
  keys = "i a tab enter",
  finally = function() return said("no heart to win") and #player.inventory == 1 end,
})

with_kit('["blinking"]', {
  name = "a scroll of blinking jumps over a foe",
  map = "@o...",
  keys = "i a click:5,1",
  expect = ".o..@",
})

with_kit('["dagger"]', {
  name = "better gear is picked up in passing, and replaces the old",
  map = "@).",
  set = {"legend.)=sword"},
  keys = "right i b",
  finally = function() return player.damage == 8 and #player.inventory == 1 and items_at(2, 1)[1].kind == "dagger" end,
})

with_kit('["mail"]', {
  name = "gear that is dropped gives no bonus, and is not picked up in passing",
  map = "@.",
  keys = "d a right left",
  eventually = function() return player.armour == 3 end,
  finally = function() return player.armour == 0 and #player.inventory == 0 and said("Press g to take it") end,
})

with_kit('["key"]', {
  name = "a key opens one gate",
  map = "@╬╬.",
  keys = "right*4",
  expect = ".@╬.",
  finally = function() return said("The gate is locked") end,
})
