-- What the checks of every lesson share: a trial of one creature, judged by its steps and its words.

local WAYS = {
  L = "gone left", R = "gone right", U = "gone up", D = "gone down", ["."] = "stayed where it was",
  UL = "gone up and left", UR = "gone up and right", DL = "gone down and left", DR = "gone down and right",
}
local SAYS = " says: "

local function last_way(creature)
  local from = was(creature)
  local way = ({"U", "", "D"})[sgn(creature.y - from.y) + 2] .. ({"L", "", "R"})[sgn(creature.x - from.x) + 2]
  return way == "" and "." or way
end

-- The first few different things that it has said, in quotes.
local function sayings()
  local found, is_listed = {}, {}
  for _, text in ipairs(messages()) do
    local words = text:match(SAYS .. "(.*)")
    if words and not is_listed[words] and #found < 4 then
      is_listed[words] = true
      table.insert(found, '"' .. words .. '"')
    end
  end
  return found
end

function has_spoken()
  return said(SAYS)
end

function what_it_said()
  if not has_spoken() then
    return "It has said nothing."
  end
  return "It has said " .. table.concat(sayings(), " and ") .. "."
end

-- "12" and "1.5" do not count as saying "1".
function has_said(text)
  for digit = 0, 9 do
    if text:find("%d$") and (said(SAYS .. text .. digit) or said(SAYS .. text .. "." .. digit)) then
      return false
    end
  end
  return said(SAYS .. text)
end

-- In the rows, X is the creature. settings are more lines of front matter.
function map_for(race, rows, settings)
  return "+++\nlegend.X = '" .. race .. "'\nrace." .. race .. ".speed = 100\n" .. (settings or "") .. "\n+++\n"
    .. table.concat(rows, "\n")
end

local function check_step(race, wanted)
  local creature = monsters(race)[1]
  local way = last_way(creature)
  if way == wanted then
    return true
  end
  local complaint = "In turn " .. turn .. " the " .. race .. " has " .. WAYS[way] .. ". It should have "
    .. WAYS[wanted] .. "."
  if not creature.last.ok then
    complaint = complaint .. " It tried something that was refused: " .. creature.last.reason .. "."
  end
  return must(false, complaint)
end

local function check_words(race, wanted)
  for _, text in ipairs(type(wanted) == "table" and wanted or {wanted}) do
    if not has_said(text) then
      return must(false, "In turn " .. turn .. " the " .. race .. ' should say "' .. text .. '". ' .. what_it_said())
    end
  end
  return true
end

-- Returns a function that declares a test of the race. Besides a test's name, keys, without and finally, it takes:
--   rows, settings  as for map_for
--   steps           a key of WAYS for each turn, with spaces between; ? allows any step
--   says            by turn, a text or a list of texts that must have been said
--   never           a text that must not be said
function trials_of(race)
  return function(trial)
    local steps = {}
    for way in trial.steps:gmatch("%S+") do
      table.insert(steps, way)
    end
    test {
      name = trial.name, map = map_for(race, trial.rows, trial.settings), keys = trial.keys,
      turns = not trial.keys and #steps or nil, without = trial.without, finally = trial.finally,
      always = function()
        if trial.never and said(SAYS .. trial.never) then
          return must(false, "The " .. race .. ' should not say "' .. trial.never .. '" here. ' .. what_it_said())
        end
        local way = steps[turn] or "?"
        return (way == "?" or check_step(race, way)) and check_words(race, trial.says and trial.says[turn])
      end,
    }
  end
end
