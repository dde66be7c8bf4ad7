local boss = find_own("race", function(keys) return trait(keys, "boss") end)
local BOSS = boss and boss.name or "dragon"

-- B is the boss, with these values. It is always hit, and a blow takes 60 hit points.
local function lair(values, rows)
  local settings = hero {hp = 5000, damage = 60} .. legend("B", BOSS)
    .. setting("race", BOSS, {armour = 0, defence = -10, regen = 0, speed = 100, effects = "[]"})
  return yard(settings .. setting("race", BOSS, values), rows)
end

local function times_said()
  local count = 0
  for _, text in ipairs(messages()) do
    if text:find(monsters(BOSS)[1].name .. " says: ", 1, true) then
      count = count + 1
    end
  end
  return count
end

need_rules()

need("there is a boss", boss,
  "Make a new race. At the end of its file, add the line [traits], and under it boss = true.")

need("it has a mind of your own", boss and own_named("script", boss.keys.ai),
  "Press Ctrl-N and choose Mind. Then put that mind's name after ai = in the boss's race.")

test {
  name = "it fights, in silence at first", map = lair({hp = 100, attack = 100}, "...\n@B.\n..."), turns = 10,
  finally = function()
    return must(player.hp < player.max_hp, "It has not hurt you in 10 turns. Let its mind try attack(player).")
      and must(times_said() == 0, "It is unhurt, and has spoken. Let it wait until me.hp <= me.max_hp / 2.")
  end,
}

test {
  name = "it cries out once when it is badly hurt", map = lair({hp = 100}, "...\n@B.\n..."), keys = "right wait*5",
  finally = function()
    return must(times_said() > 0, "It has 40 of its 100 hit points left, and has said nothing.")
      and must(times_said() == 1, "It keeps saying so. Note in me.mem that it has spoken.")
  end,
}

test {
  name = "its death wins the game", map = lair({hp = 1, ai = "''"}, "@B"), keys = "right",
  finally = function() return must(game.status == "won", "In on_death, call win if victim.traits.boss.") end,
}

test {
  name = "another monster's death does not", map = yard(hero {damage = 3} .. dummy {hp = 1}, "@X"), keys = "right",
  finally = function() return must(game.status == "running", "That was no boss. Test victim.traits.boss.") end,
}

need_scout()

test {
  name = "it waits on the last floor", map = FIRST_MAP, set = INVINCIBLE, seeds = 3, turns = 1000,
  always = function()
    local is_here = #monsters(BOSS) > 0
    return must(not is_here or area ~= "start", "It is on your first map. Spawn it in game.on_enter instead.")
      and must(not is_here or player.mem.area == area or not find_stairs(),
        "Its floor has stairs, so a player can walk past it. Leave them out there.")
  end,
  finally = function()
    return must(game.status == "won", "A scout that cannot lose has not won in 1,000 turns. It got to '" .. area ..
      "'. In game.on_enter, spawn the boss on the last floor, which should be one of the first ten.")
  end,
}
