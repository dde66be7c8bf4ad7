-- Gather every spark in the house, in real time, while four ghosts scatter, chase and take fright by turns.

game.ticks = 8
game.undo, game.debug = false, false
game.keys = {{"Arrows", "Run"}}

local ROUND, SCATTER, FRIGHT, WISP = 200, game.param.scatter or 40, 48, 24 -- in ticks; a round opens with a scatter

---@param ghosts Monster[]
---@param effect "fright"|"wisp" # takes the place of the one that they have
---@param ticks integer
local function change(ghosts, effect, ticks)
  for _, ghost in ipairs(ghosts) do
    remove_effect(ghost, ghost.effects.wisp and "wisp" or "fright")
    add_effect(ghost, effect, ticks)
  end
end

function start()
  game.mem = {dx = 0, dy = 0, wish = "wait", mood = SCATTER > 0 and "scatter" or "chase", fright_ends = 0}
  message("Gather the sparks (·). A bell (♪) lets you catch the ghosts (Ω). Space pauses.")
end

---@param k string # a direction is kept until its turning comes, so it can be pressed early
---@return Action?
function key(k)
  local you, mem = assert(player), game.mem
  mem.wish = (k == "up" or k == "down" or k == "left" or k == "right") and k or mem.wish
  local dx, dy = direction(mem.wish)
  if dx and dy and can_move(you.x + dx, you.y + dy) then
    mem.dx, mem.dy = dx, dy
  end
  return can_move(you.x + mem.dx, you.y + mem.dy) and step(mem.dx, mem.dy) or wait()
end

---@param ghost Monster
local function meet(ghost)
  if ghost.effects.fright then
    game.score = game.score + 25
    change({ghost}, "wisp", 2 * WISP)
  elseif not ghost.effects.wisp then
    beep()
    message("The " .. ghost.name .. " chills you to the bone.", ghost.color)
    change(monsters(), "wisp", WISP)
    hurt(assert(player), 1, ghost)
  end
end

---@param who Monster
function on_step(who)
  if who ~= player then
    return
  end
  for _, item in ipairs(items_at(who.x, who.y)) do
    if item.kind == "bell" then
      change(monsters(), "fright", FRIGHT)
      game.mem.fright_ends = turn + FRIGHT
    end
    game.score = game.score + 1
    remove(item)
  end
  for _, ghost in ipairs(monsters()) do
    if distance(ghost, who) == 0 then
      meet(ghost)
    end
  end
end

---@param who Monster # a ghost cannot step into your cell, so it bumps
---@param cell Cell
function on_bump(who, cell)
  if monster_at(cell.x, cell.y) == player then
    meet(who)
  end
end

function tick()
  game.mem.mood = turn < game.mem.fright_ends and "flee" or turn % ROUND < SCATTER and "scatter" or "chase"
  if #items("spark") == 0 then
    win("The house is lit, and the ghosts are gone.")
  end
end

function game.status_line()
  local lives = ("♥"):rep(player and player.hp or 0)
  return ("Haunt │ %s │ Score %d │ Sparks %d │ Ghosts %s"):format(lives, game.score, #items("spark"), game.mem.mood)
end
