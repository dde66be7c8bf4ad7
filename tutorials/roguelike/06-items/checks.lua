local item = find_own("item")
local ITEM = "legend.I = '" .. (item and item.name or "cake") .. "'\n"

need_rules()

need("there is an item", item, "In the editor, press Ctrl-N, choose Item, and type its name.")

test {
  name = "it is on your map", map = FIRST_MAP, turns = 0,
  finally = function()
    for _, thing in ipairs(items()) do
      if own_named("item", thing.kind) and path(player, thing) then
        return true
      end
    end
    return must(false, "Open your map, and type the item's char on some floor that you can reach.")
  end,
}

test {
  name = "g picks it up", map = yard(hero() .. ITEM, "@I"), keys = "right g",
  finally = function() return must(items()[1].holder == player, 'When k is "g", key must return pick_up().') end,
}

need_key_in_bar("g")

test {
  name = "you can carry three", map = yard(hero() .. ITEM, "@III"), keys = "right g right g right g",
  finally = function()
    return must(#player.inventory >= 3, "You carry only " .. #player.inventory .. ". Add a capacity of 3 or more " ..
      "to races/player.toml.")
  end,
}

test {
  name = "you are told what you step on", keys = "right right",
  map = yard(hero() .. ITEM .. setting("item", item and item.name or "cake", {name = "'odd thing'"}), "@.I"),
  finally = function() return must(said("odd thing"), "In on_step, show a message with item.name in it.") end,
}

test {
  name = "you are not told what a monster steps on", turns = 3,
  map = yard(hero() .. dummy {ai = "'chase'"} .. "legend.I = 'cake'\nitem.cake.name = 'odd thing'\n", "@....IX"),
  finally = function()
    return must(not said("odd thing"), "on_step hears of everyone's steps. Return at once if who ~= player.")
  end,
}
