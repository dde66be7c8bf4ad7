-- Hangman: guess the word a letter at a time. The rules are in lib/hangman.lua.
--
--   [param]
--   word = "hangman"     # fixes the word
--   words = "words.txt"  # or else it is drawn from this list, which has one on each line, or all on one

local hangman = require("hangman")

game.undo = false
game.prompt = "Guess a letter:"
game.keys = {{"A-Z", "Guess"}}

-- Each digit stands for the part that this many wrong letters add.
local GALLOWS = {
  "  +-----+",
  "  |     |",
  "  |     1",
  "  |    324",
  "  |     2",
  "  |    5 6",
  "  |",
  "=====",
}
local PARTS = {"O", "|", "/", "\\", "/", "\\"} -- head, trunk, arms, legs

local LONGEST_ENTRY, MOST_WORDS = 100, 50000

---The words in a line of a list, without the numbers beside them and the /FLAGS of a spelling dictionary.
---@param text string
---@param most integer
---@return string[]
local function words_in(text, most)
  local words = {}
  for field in text:gmatch('[^%s,;"]+') do
    if not field:find("^[%d.:)]+$") then
      words[#words + 1] = field:match("^[^/]*")
    end
    if #words == most then
      break
    end
  end
  return words
end

---A list's lines; or its words, if they are all on one line.
---@param file string
---@return string[]
local function read_entries(file)
  local lines, only = read_lines(file), nil
  for _, text in ipairs(lines) do
    if text ~= "" and text:sub(1, 1) ~= "#" then
      if only then
        return lines
      end
      only = text
    end
  end
  local words = words_in(only or "", MOST_WORDS)
  return #words > 1 and words or lines
end

---Draws words until one can be played. If few can, it goes through them in order.
---@param file string
---@return Round
local function pick_round(file)
  local entries = read_entries(file)
  for try = 1, #entries > 0 and 500 + math.min(#entries, 10000) or 0 do
    local entry = entries[try <= 500 and rnd(#entries) or try - 500]
    local words = #entry < LONGEST_ENTRY and words_in(entry, 2) or {}
    local round = #words == 1 and #words[1] < 60 and hangman.new(words[1])
    if round then
      return round
    end
  end
  error(file .. " has no word that can be played: one a line or all on one, all letters, and not starting solved")
end

function start()
  message("The first and last letters are given, wherever they are in the word.")
  if game.param.word == nil then
    game.mem = pick_round(tostring(game.param.words or "words.txt"))
    return
  end
  local round, reason = hangman.new(tostring(game.param.word))
  game.mem = round or error("param.word cannot be played, since " .. reason)
end

---@param k string
---@return Action?
function key(k)
  if k == "wait" then
    return nil
  end
  local verdict, letter = hangman.guess(game.mem, k), utf8_upper(k)
  if verdict == "no letter" then
    message("'" .. k .. "' is not one letter. Try again.")
  elseif verdict == "repeated" then
    message("You have had " .. letter .. " already.")
  else
    message(verdict == "right" and "Yes, there is " .. letter .. "." or "No, there is no " .. letter .. ".")
    return wait() -- a turn passes
  end
end

function tick()
  local outcome, word = hangman.outcome(game.mem), table.concat(game.mem.word)
  if outcome == "won" then
    win("You have it: " .. word .. ".")
  elseif outcome == "lost" then
    lose("Hanged! The word was " .. word .. ".")
  end
end

function draw()
  local round = game.mem
  cls()
  for _, row in ipairs(GALLOWS) do
    print((row:gsub("%d", function(n) return tonumber(n) <= #round.wrong and PARTS[tonumber(n)] or " " end)))
  end
  locate(3, 16)
  color("yellow")
  print(game.status == "lost" and table.concat(round.word) or hangman.shown(round))
  locate(5, 16)
  color("light red")
  print(#round.wrong > 0 and "Wrong: " .. table.concat(round.wrong, " ") or "")
  show_status("Lives " .. hangman.LIVES - #round.wrong)
end
