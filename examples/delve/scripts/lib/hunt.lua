-- What the minds share: finding a foe, and going where it was last seen or heard.

local hunt = {}

local PATIENCE = 25 -- the turns for which a trail is worth following

---The nearest foe in view, whose place is remembered.
---@param me Monster
---@return Monster?
function hunt.foe(me)
  local foe = nearest_foe()
  if foe then
    me.mem.seen = {x = foe.x, y = foe.y, turn = turn}
  end
  return foe
end

---The foe with the least life of those on the neighbouring cells.
---@param me Monster
---@return Monster?
function hunt.weakest_beside(me)
  local weakest
  for _, other in ipairs(visible(me)) do
    local is_in_reach = relation(me, other) == "foe" and distance(me, other) == 1
    if is_in_reach and (not weakest or other.hp < weakest.hp) then
      weakest = other
    end
  end
  return weakest
end

---A tactic for when no foe is in view: it follows the latest news of one. A friend of the player's follows them.
---@param me Monster
---@return Action?
function hunt.search(me)
  if me.team == "player" then
    return distance(me, player) > 2 and path_to(player) or nil
  end
  local news, heard = me.mem.seen, me.traits.heard
  if heard and (not news or heard.turn > news.turn) then
    news = heard
  end
  if news and turn - news.turn < PATIENCE then
    return path_to(news) or wander()
  end
end

---A tactic: strikes the foe, or closes in, or searches for one.
---@param me Monster
---@param foe Monster?
---@return Action?
function hunt.fight(me, foe)
  if foe then
    return attack(foe) or path_to(foe)
  end
  return hunt.search(me)
end

return hunt
