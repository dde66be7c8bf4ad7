-- Items on the floor: noticing them, picking them up in passing, and dropping them.

local ending = require("ending")
local gear = require("gear")
local pack = require("pack")
local wants = require("wants")
local words = require("words")

local loot = {}

---What is done with the items that never go into the pack, whose [param] has touch = true.
---@type table<string, fun(item: Item)>
local ON_TOUCH = {
  gold = function(item)
    local coins = 10 * game.mem.depth + rnd(20)
    game.score = game.score + coins
    message("You pocket " .. coins .. " gold.", "yellow")
    remove(item)
  end,
  bones = function(item)
    message("You grind the bones to dust.", "bright white")
    remove(item)
  end,
  dawnstone = function(item)
    remove(item)
    ending.triumph()
  end,
}

---Names each item that comes into view for the first time. The message also ends a walk.
function loot.notice()
  for _, item in ipairs(visible_items()) do
    if not item.traits.seen then
      item.traits.seen = true
      if item.kind ~= "bones" and wants.item(player, item) then
        message("You see " .. (item.kind == "dawnstone" and "the Dawnstone" or words.a(item.name)) .. ".", "cyan")
      end
    end
  end
end

---Takes what the player wants from the cell that they stand on, and names the rest.
function loot.gather()
  for _, item in ipairs(items_at(player.x, player.y)) do
    if item.param.touch then
      ON_TOUCH[item.kind](item)
    elseif wants.item(player, item) then
      do_action(player, pick_up(item))
      if item.param.slot then
        message("Press i to equip it.", "light cyan")
      end
    else
      local hint = pack.is_full(player) and ", but your pack is full." or ". Press g to take it."
      message("Here is " .. words.a(item.name) .. hint, "cyan")
    end
  end
end

---What the player drops is no longer worn, and is not picked up again in passing.
---@param who Monster
---@param item Item
function loot.on_drop(who, item)
  if who ~= player or not who.alive then
    return
  end
  if pack.is_worn(who, item) then
    gear.take_off(who, item.param.slot)
  end
  item.traits.dropped = true
  message("You drop the " .. item.name .. ".", "light cyan")
end

return loot
