-- Counts the carrots that it eats, and runs from the player.

local CRIES = {"Eek!", "Mind my spines!", "Go away!"}

-- Cries out and runs, if the player is close.
---@param me Monster
---@return Action?
local function take_fright(me)
  if player and distance(me, player) <= 2 then
    say(CRIES[rnd(#CRIES)])
    return flee(player) or wait()
  end
end

-- Walks to the nearest carrot in sight, and eats it.
---@param me Monster
---@return Action?
local function feed(me)
  local food = nearest("carrot")
  if not food then
    return nil
  end
  if distance(me, food) > 0 then
    return path_to(food)
  end
  me.mem.meals = (me.mem.meals or 0) + 1
  say("That makes " .. me.mem.meals)
  return eat(food)
end

---@param me Monster
---@return Action?
function think(me)
  return take_fright(me) or feed(me) or wander()
end
