-- Sokoban: push every box onto a goal, one at a time, and never pull.
--
-- A solution is written in LURD: l, u, r and d are moves, and capitals are pushes.
--   [param]
--   solution = "rrUl"  # is played back: a move for each wait, so F5 runs it
--   known = "rrUl"     # is kept for the player who asks

game.combat = false
game.keys = {{"Arrows", "Push"}, {"!", "Show me"}}

local ARROWS = {l = "left", u = "up", r = "right", d = "down"}
local LETTERS = {left = "l", up = "u", right = "r", down = "d"}
local LONGEST_MESSAGE = 2000 -- the engine cuts off a longer one

---Drops the spaces from a solution and writes out its counts, so that "3r U" becomes "rrrU".
---@param text string
---@return string
local function expand(text)
  local unspaced = text:gsub("%s", "")
  local expanded = unspaced:gsub("(%d+)(%a)", function(count, letter)
    return letter:rep(tonumber(count) or 1)
  end)
  return expanded
end

local SOLUTION = expand(tostring(game.param.solution or game.param.known or ""))
assert(not SOLUTION:find("[^lurdLURD]"), "a solution has only the letters l, u, r and d")

function start()
  assert(player, "a Sokoban level needs a player")
  game.mem = {
    moves = 0,
    pushes = 0,
    lurd = {}, -- a letter for each move so far
    boxes = {}, -- those that must reach a goal
    showing = game.param.solution ~= nil, -- whether a wait plays the solution's next move
  }
  for _, box in ipairs(items("box")) do
    if path(player, box) then -- one beyond the walls is decoration
      table.insert(game.mem.boxes, box)
    end
  end
end

---@param x integer
---@param y integer
---@return Item?
local function box_at(x, y)
  local top = items_at(x, y)[1]
  if top and top.kind == "box" then
    return top
  end
end

---@param thing Monster|Item
---@return boolean
local function on_goal(thing)
  return terrain_at(thing.x, thing.y) == "goal"
end

---Moves a box to a cell, unless a wall or another box is there.
---@param box Item
---@param x integer
---@param y integer
---@return boolean? # whether it moved
local function push(box, x, y)
  if box_at(x, y) then
    return false
  end
  return place(box, x, y)
end

---Steps, and pushes any box that is in the way. A refused move returns nil, so that it takes no turn.
---@param arrow string
---@return Action?
local function move(arrow)
  local who = assert(player)
  local letter = LETTERS[arrow]
  local dx, dy = direction(arrow)
  local x, y = who.x + dx, who.y + dy
  if not (dx and dy and can_move(x, y)) then
    return nil
  end
  local box = box_at(x, y)
  if box then
    if not push(box, x + dx, y + dy) then
      return nil
    end
    letter = letter:upper()
    game.mem.pushes = game.mem.pushes + 1
  end
  game.mem.moves = game.mem.moves + 1
  game.mem.lurd[game.mem.moves] = letter
  return step(dx, dy)
end

---Makes the solution's next move, if all the moves so far have followed it.
---@return Action?
local function show_next_move()
  if SOLUTION == "" then
    message("No solution of this level is known.")
    return nil
  end
  local count = game.mem.moves
  local so_far = table.concat(game.mem.lurd)
  if so_far:lower() ~= SOLUTION:sub(1, count):lower() then
    message("You have left the way of the solution. Undo, or restart with F2.")
    return nil
  end
  local letter = SOLUTION:sub(count + 1, count + 1) -- is empty after the last move
  local arrow = ARROWS[letter:lower()]
  local action = arrow and move(arrow)
  if not action then
    message("The solution goes no further than move " .. count .. ".")
    return nil
  end
  game.mem.showing = true
  return action
end

---@param k string
---@return Action?
function key(k)
  if LETTERS[k] then
    return move(k)
  elseif k == "!" or (k == "wait" and game.mem.showing) then
    return show_next_move()
  end
end

---@return integer
local function boxes_left()
  local left = 0
  for _, box in ipairs(game.mem.boxes) do
    if not on_goal(box) then
      left = left + 1
    end
  end
  return left
end

function tick()
  if game.mem.pushes > 0 and boxes_left() == 0 then
    local lurd = table.concat(game.mem.lurd)
    win("Solved. Moves: " .. game.mem.moves .. ", pushes: " .. game.mem.pushes .. ".")
    for first = 1, #lurd, LONGEST_MESSAGE do
      message(lurd:sub(first, first + LONGEST_MESSAGE - 1))
    end
  end
end

function draw()
  show_status("Moves " .. game.mem.moves)
  show_status("Pushes " .. game.mem.pushes)
  for _, box in ipairs(items("box")) do
    if on_goal(box) then
      mark(box, "*", "light green")
    end
  end
  if player and on_goal(player) then
    mark(player, "+", "bright white")
  end
end
