-- What the player carries and wears; an item's [param] has its use and, for gear, its slot, rank and bonus.

local pack = {}

pack.SLOTS = {"weapon", "armour", "ring"}

-- The order of the menu, by use.
local ORDER = {drink = 1, read = 2, equip = 3}

---@param who Monster
---@param kind string
---@return Item?
function pack.find(who, kind)
  for _, item in ipairs(who.inventory) do
    if item.kind == kind then
      return item
    end
  end
end

---@param who Monster
---@param kind string
---@return integer
function pack.count(who, kind)
  local count = 0
  for _, item in ipairs(who.inventory) do
    count = count + (item.kind == kind and 1 or 0)
  end
  return count
end

---@param who Monster
---@return boolean
function pack.is_full(who)
  return #who.inventory >= who.capacity
end

---Whether an action's argument is an item of that use in someone's pack.
---@param who Monster
---@param item Item
---@param use string
---@return boolean
function pack.can_use(who, item, use)
  return item.holder == who and item.param.use == use
end

---@param who Monster
---@param item Item
---@return boolean
function pack.is_worn(who, item)
  return item.param.slot ~= nil and who.traits.worn[item.param.slot] == item
end

---Whether an item is gear that outranks what is worn in its slot.
---@param who Monster
---@param item Item
---@return boolean
function pack.is_upgrade(who, item)
  if not item.param.slot then
    return false
  end
  local worn = who.traits.worn[item.param.slot]
  return not worn or item.param.rank > worn.param.rank
end

---@param who Monster
---@return Item?
function pack.find_upgrade(who)
  for _, item in ipairs(who.inventory) do
    if pack.is_upgrade(who, item) then
      return item
    end
  end
end

---The inventory as lists of items of one kind: potions first, then scrolls, gear and the rest.
---@param who Monster
---@return Item[][]
function pack.stacks(who)
  local stacks, by_kind = {}, {}
  for _, item in ipairs(who.inventory) do
    if not by_kind[item.kind] then
      by_kind[item.kind] = {}
      table.insert(stacks, by_kind[item.kind])
    end
    table.insert(by_kind[item.kind], item)
  end
  table.sort(stacks, function(a, b)
    local first, second = ORDER[a[1].param.use] or 4, ORDER[b[1].param.use] or 4
    return first < second or first == second and a[1].kind < b[1].kind
  end)
  return stacks
end

---A stack's line in a menu.
---@param who Monster
---@param stack Item[]
---@return string
function pack.label(who, stack)
  local item = stack[1]
  local name = item.name .. (#stack > 1 and " x" .. #stack or "") .. (pack.is_worn(who, item) and " (in use)" or "")
  return string.format("%-25s %s", name, item.param.note)
end

return pack
