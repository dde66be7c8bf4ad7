local player_race = own_named("race", "player")
local keys = player_race and player_race.keys or {}

local function knows_own_action()
  for _, name in ipairs(keys.actions or {}) do
    if own_named("action", name) then
      return true
    end
  end
  return false
end

local function yard_with_mana(mana, rows)
  return yard(hero {["traits.mana"] = mana} .. dummy(), rows)
end

local function is_hurt()
  return monsters()[1].hp < monsters()[1].max_hp
end

need_rules()

need("there is an action", find_own("action"),
  "In the editor, press Ctrl-N, choose Action, and type your spell's name.")

need("the player may take it", knows_own_action(),
  'In races/player.toml, add a line such as actions = ["spark"], with your spell\'s name. It goes above [traits].')

need("the player has mana", is_positive(trait(keys, "mana")),
  "At the end of races/player.toml, add the line [traits], and under it mana = 3.")

test {
  name = "f casts it at a foe", map = yard_with_mana(50, "@.X"), keys = "f",
  finally = function()
    return must(is_hurt(), 'The foe is two steps away, and unhurt. When k is "f", key must return what act gives.')
      and must(player.traits.mana < 50, "It has cost no mana. Lower who.traits.mana in perform.")
  end,
}

test {
  name = "it needs mana", map = yard_with_mana(0, "@.X"), keys = "f",
  finally = function()
    return must(not is_hurt(), "It worked with no mana. Let check return false and a reason then.")
      and must(turn == 0, "A spell that cannot be cast should take no turn. Return nothing then.")
  end,
}

test {
  name = "it needs a foe in sight", map = yard_with_mana(50, "@#X"), keys = "f",
  finally = function()
    return must(not is_hurt() and player.traits.mana == 50, "A wall hides the foe. Aim at nearest_foe().")
  end,
}

need_key_in_bar("f")
