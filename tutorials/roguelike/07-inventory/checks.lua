local cure = find_own("item", function(keys) return is_positive(trait(keys, "heals")) end)
local CURE = cure and cure.name or "cake"

-- Poison takes a hit point in each turn, so the player has wounds to heal. I heals 7, and D is of no use.
local function sickroom(rows)
  local settings = hero {capacity = 9, effects = "['poison']"} .. setting("item", CURE, {["traits.heals"] = 7})
  return yard(settings .. legend("I", CURE) .. legend("D", "dust"), rows)
end

local function healed()
  return player.hp - (player.max_hp - turn)
end

need_rules()

need("an item can heal", cure, "At the end of your item's file, add the line [traits], and under it heals = 8.")

test {
  name = "the bag starts empty", map = yard(hero(), "@."), turns = 0,
  finally = function()
    return must(#player.inventory == 0, "These checks choose by letter, so they need an empty bag. Put what you " ..
      "start with on the map, beside the @.")
  end,
}

test {
  name = "an item from the bag heals you", map = sickroom("@I"), keys = "wait*10 right g i a",
  finally = function()
    return must(healed() > 0, "The check pressed i and then a, and you were not healed. Does i open the menu, and " ..
      "does game.on_answer use the item?")
      and must(healed() == 7, "This one has heals = 7, and it healed " .. healed() .. ". Use item.traits.heals.")
      and must(#player.inventory == 0, "It is still in the bag. Take it away with remove(item).")
      and must(turn == 13, "No turn has passed. game.on_answer must return wait(), or what use returns.")
  end,
}

test {
  name = "it is the one that you chose", map = sickroom("@DI"), keys = "wait*10 right g right g i b",
  finally = function()
    return must(healed() == 7, "The check chose the second of two items. Use player.inventory[answer].")
  end,
}

test {
  name = "a useless item is kept", map = sickroom("@D"), keys = "wait*10 right g i a",
  finally = function()
    return must(#player.inventory == 1, "Dust has no heals, so it should stay in the bag.")
  end,
}

test {
  name = "Esc closes the bag", map = sickroom("@I"), keys = "right g i escape",
  finally = function()
    return must(#player.inventory == 1 and turn == 2, "When the answer is nil, nothing should happen.")
  end,
}

test {
  name = "an empty bag opens no menu", map = sickroom("@."), keys = "i right",
  finally = function() return must(player.x == 2, "If #names is 0, show a message, and do not call ask.") end,
}

need_key_in_bar("i")
