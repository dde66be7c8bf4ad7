-- The cells where a blow that has been wound up will land, which the screen shows in red.

local danger = {}

---Whether a monster's coming blow will land on a cell.
---@param monster Monster
---@param cell Place
---@return boolean
function danger.threatens(monster, cell)
  local aim = monster.effects.winding and monster.traits.aim
  return aim ~= nil and distance(aim, cell) <= monster.traits.smash.radius
end

---Whose coming blow will land on someone, of those whom they see.
---@param who Monster
---@return Monster?
function danger.source(who)
  for _, other in ipairs(visible(who)) do
    if danger.threatens(other, who) then
      return other
    end
  end
end

---A tactic: a step away from where a blow will land, toward a cell that is still close to the one who strikes it.
---@param me Monster
---@return Action?
function danger.dodge(me)
  local foe = danger.source(me)
  if not foe then
    return nil
  end
  local aim = foe.traits.aim
  local best, best_score
  for _, cell in ipairs(neighbourhood(me.x, me.y)) do
    local score = 10 * distance(aim, cell) - distance(foe, cell)
    if can_move(cell.x, cell.y) and not reserved(cell.x, cell.y) and (not best or score > best_score) then
      best, best_score = cell, score
    end
  end
  return best and toward(best)
end

return danger
