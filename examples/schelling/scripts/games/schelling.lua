-- Measures how divided the town is, and stops when everybody is content.

---@return integer # how many residents want to move
local function survey()
  local neighbours, alike, unhappy = 0, 0, 0
  for _, resident in ipairs(monsters()) do
    local all, same = count_near(resident, 1), count_near(resident, 1, resident.race)
    neighbours, alike = neighbours + all, alike + same
    if same < game.param.wish * all then
      unhappy = unhappy + 1
    end
  end
  game.mem.alike = alike / math.max(1, neighbours)
  measure("alike", game.mem.alike)
  measure("unhappy", unhappy)
  return unhappy
end

function start()
  survey()
end

function tick()
  if survey() == 0 then
    stop("Everybody is content.")
  end
end

function draw()
  show_status(string.format("Alike %.0f%%", 100 * game.mem.alike))
end
