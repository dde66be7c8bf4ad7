-- A list of monsters, and a little screen that keeps what is put on it.

local function put(x, y, char)
  game.mem.screen[y][x] = char
end

function start()
  game.mem.screen = {}
  game.mem.monsters = {}
  for y = 1, height do
    game.mem.screen[y] = {}
    for x = 1, width do
      put(x, y, ".")
    end
    game.mem.monsters[y] = {x = 2 * y, y = y} -- one in each row
    put(2 * y, y, "&")
  end
end

function tick()
  local monster = game.mem.monsters[1] -- 2. This is only the first.
  -- 1. Erase the monster here.
  monster.x = monster.x % width + 1 -- move
  put(monster.x, monster.y, "&") -- draw
end

function draw()
  for _, row in ipairs(game.mem.screen) do
    print(table.concat(row))
  end
end
