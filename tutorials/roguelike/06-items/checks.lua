-- A row has one each of the first few kinds, and one that can be picked up is enough: another may be a coin or a trap.
local kinds, row = "", "@"
for number, item in ipairs(own_files("item")) do
  if number <= 9 then
    kinds = kinds .. legend(number, item.name) .. setting("item", item.name, {name = "'odd thing'"})
    row = row .. number
  end
end
local SHELF = yard(hero() .. kinds, row)
local TAKE_ALL = string.rep("right g ", #row)
local ODD_CAKE = legend("I", "cake") .. setting("item", "cake", {name = "'odd thing'"})

need_rules()

need("there is an item", find_own("item"), "In the editor, press Ctrl-N, choose Item, and type its name.")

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
  name = "g picks it up", map = SHELF, keys = TAKE_ALL,
  finally = function() return must(#player.inventory > 0, 'When k is "g", key must return pick_up().') end,
}

need_key_in_bar("g")

test {
  name = "you can carry three", map = FIRST_MAP, turns = 0,
  finally = function()
    return must(player.capacity >= 3, "You can carry only " .. player.capacity .. ". Add a capacity of 3 or more " ..
      "to races/player.toml.")
  end,
}

test {
  name = "you are told what you step on", map = SHELF, keys = "right*" .. #row,
  finally = function() return must(said("odd thing"), "In on_step, show a message with item.name in it.") end,
}

test {
  name = "you are not told what a monster steps on", turns = 3,
  map = yard(hero() .. dummy {ai = "'chase'"} .. ODD_CAKE, "@....IX"),
  finally = function()
    return must(not said("odd thing"), "on_step hears of everyone's steps. Return at once if who ~= player.")
  end,
}
