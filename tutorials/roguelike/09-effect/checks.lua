local LONGEST = 30 -- turns
local STATS = {speed = 100, attack = 2, defence = 4, damage = 2, armour = 1, sight = 8}

local function own_effect_of(monster)
  for name in pairs(monster.effects) do
    if own_named("effect", name) then
      return name
    end
  end
end

-- The first of its stats that is not as it started, or nil.
local function changed_stat(monster)
  for name, value in pairs(STATS) do
    if monster[name] ~= value then
      return name
    end
  end
end

local function is_hindered(monster)
  for name, value in pairs(STATS) do
    if monster[name] < value then
      return true
    end
  end
  return monster.hp < monster.max_hp or turn > 0 and monster.last.action ~= "attack"
end

-- Each of the first few effects is on a bearer of its own from birth, and one that hinders is enough.
local bearers, row = "", ""
for number, race in ipairs({"kobold", "jackal", "wolf"}) do
  local effect = own_files("effect")[number]
  if effect then
    row = row .. number
    bearers = bearers .. legend(number, race) .. setting("race", race, STATS)
      .. setting("race", race, {ai = "'chase'", hp = 500, effects = "['" .. effect.name .. "']"})
  end
end

local TARGET_IN_SIGHT = yard(hero {["traits.mana"] = 50} .. dummy(STATS), "@.X")

need_rules()

need("there is an effect", find_own("effect"), "In the editor, press Ctrl-N, choose Effect, and type its name.")

test {
  name = "your spell puts it on the foe", map = TARGET_IN_SIGHT, keys = "f",
  finally = function()
    return must(own_effect_of(monsters()[1]), "Call add_effect in your spell's perform, for the target, with 2 or " ..
      "more turns.")
  end,
}

test {
  name = "it hinders its bearer", turns = 5,
  map = yard(hero {hp = 5000} .. bearers, ".@.\n" .. row),
  eventually = function()
    for _, monster in ipairs(monsters()) do
      if is_hindered(monster) then
        return true
      end
    end
    return must(false, "Its bearer fights as well as ever. " ..
      "It must lose hit points, have a lower stat, or miss its turns.")
  end,
}

test {
  name = "it wears off", map = TARGET_IN_SIGHT, keys = "f wait*" .. LONGEST,
  finally = function()
    local foe = monsters()[1]
    if not foe then
      return must(false, "A foe with 500 hit points has died of it. Make it gentler.")
    end
    local stat = changed_stat(foe)
    return must(not own_effect_of(foe), "It is still there after " .. LONGEST .. " turns. Give add_effect fewer.")
      and must(not stat, "The effect is over, and the foe's " .. tostring(stat) .. " is still changed. Put it back " ..
        "in finish.")
  end,
}
