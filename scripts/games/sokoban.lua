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

-- Counts are written out, so 3r is rrr.
local SOLUTION = tostring(game.param.solution or game.param.known or ""):gsub("%s", "")
  :gsub("(%d+)(%a)", function(count, letter) return letter:rep(tonumber(count) or 1) end)
assert(not SOLUTION:find("[^lurdLURD]"), "a solution has only the letters l, u, r and d")

function start()
  assert(player, "a Sokoban level needs a player")
  game.mem = {moves = 0, pushes = 0, lurd = {}, boxes = {}, showing = game.param.solution ~= nil}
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
  return top and top.kind == "box" and top or nil
end

---@param place Place
---@return boolean
local function on_goal(place)
  return terrain_at(place.x, place.y) == "goal"
end

---Returns nothing for a move that is refused, so that it is no turn.
---@param arrow string
---@return Action?
local function move(arrow)
  local who, letter = assert(player), LETTERS[arrow]
  local dx, dy = direction(arrow)
  local x, y = who.x + dx, who.y + dy
  if not (dx and dy and can_move(x, y)) then
    return nil
  end
  local box = box_at(x, y)
  if box then
    if box_at(x + dx, y + dy) or not place(box, x + dx, y + dy) then
      return nil
    end
    letter, game.mem.pushes = letter:upper(), game.mem.pushes + 1
  end
  game.mem.moves = game.mem.moves + 1
  game.mem.lurd[game.mem.moves] = letter
  return step(dx, dy)
end

---Makes the solution's next move, if all the moves so far have followed it.
---@return Action?
local function show()
  local so_far, count = table.concat(game.mem.lurd):lower(), game.mem.moves
  if SOLUTION == "" then
    message("No solution of this level is known.")
  elseif so_far ~= SOLUTION:sub(1, count):lower() then
    message("You have left the way of the solution. Undo, or restart with F2.")
  else
    local arrow = ARROWS[SOLUTION:sub(count + 1, count + 1):lower()]
    local action = arrow and move(arrow)
    if action then
      game.mem.showing = true
      return action
    end
    message("The solution goes no further than move " .. count .. ".")
  end
end

---@param k string
---@return Action?
function key(k)
  if LETTERS[k] then
    return move(k)
  elseif k == "!" or (k == "wait" and game.mem.showing) then
    return show()
  end
end

---@return integer
local function boxes_left()
  local left = 0
  for _, box in ipairs(game.mem.boxes) do
    left = left + (on_goal(box) and 0 or 1)
  end
  return left
end

function tick()
  if game.mem.pushes > 0 and boxes_left() == 0 then
    local lurd = table.concat(game.mem.lurd)
    win("Solved. Moves: " .. game.mem.moves .. ", pushes: " .. game.mem.pushes .. ".")
    for first = 1, #lurd, 2000 do -- which is the longest message
      message(lurd:sub(first, first + 1999))
    end
  end
end

function draw()
  show_status("Moves " .. game.mem.moves)
  show_status("Pushes " .. game.mem.pushes)
  for _, box in ipairs(items("box")) do
    mark(on_goal(box) and box or nil, "*", "light green")
  end
  mark(player and on_goal(player) and player or nil, "+", "bright white")
end
