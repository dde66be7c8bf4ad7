-- Measures how unequal the traders are, and draws each as its wealth.

---The Gini coefficient: 0 if all have the same, and nearly 1 if one has it all.
---@param amounts number[] # which it sorts
---@return number
local function gini(amounts)
  table.sort(amounts)
  local total, weighted = 0, 0
  for rank, amount in ipairs(amounts) do
    total = total + amount
    weighted = weighted + (2 * rank - #amounts - 1) * amount
  end
  return total > 0 and weighted / (#amounts * total) or 0
end

local function survey()
  local amounts = {}
  for i, trader in ipairs(monsters()) do
    local coins = trader.traits.coins
    amounts[i] = coins
    trader.char = coins > 9 and "$" or tostring(coins)
    trader.color = coins == 0 and "gray" or coins > 2 * game.param.coins and "yellow" or "white"
  end
  game.mem.gini = gini(amounts)
  measure("gini", game.mem.gini)
  measure("richest", amounts[#amounts] or 0)
end

function start()
  for _, trader in ipairs(monsters()) do
    trader.traits.coins = game.param.coins
  end
  survey()
end

function tick()
  survey()
end

function draw()
  show_status(string.format("Gini %.2f", game.mem.gini))
end
