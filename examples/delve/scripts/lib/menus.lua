-- The game's questions, each beside what its answer does; Esc, which answers nil, is always harmless.

local lessons = require("lessons")
local look = require("look")
local pack = require("pack")
local scrolls = require("scrolls")
local words = require("words")

local menus = {}

---@type table<string, fun(answer: any): Action?>
local answers = {}

---Passes an action on, or tells the player why there is none.
---@param action Action?
---@param reason string?
---@return Action?
local function try(action, reason)
  if not action then
    message(words.capital(reason or "you cannot") .. ".")
  end
  return action
end

function menus.title()
  game.mem.screen = "title"
  ask {name = "title", choices = {"Begin", "How to play"}}
end

---@param choice integer?
function answers.title(choice)
  if choice == 2 then
    game.mem.screen = "help"
    ask {name = "title", choices = {"Begin"}}
  else
    game.mem.screen = nil
    message("The barrow stands open. Press > to walk to the stairs, and again to go down.", "yellow")
  end
end

---@param name string
---@param title string
local function ask_for_item(name, title)
  local choices = {}
  for i, stack in ipairs(pack.stacks(player)) do
    choices[i] = pack.label(player, stack)
  end
  if #choices == 0 then
    message("Your pack is empty.")
  else
    ask {name = name, title = title, choices = choices}
  end
end

function menus.use()
  ask_for_item("use", "Use what?")
end

---@param choice integer?
---@return Action?
function answers.use(choice)
  if not choice then
    return nil
  end
  local item = pack.stacks(player)[choice][1]
  if item.param.use == "read" then
    game.mem.reading = item
    ask {name = "aim", title = "Aim with Tab or the arrows, then Enter.", cell = true, range = scrolls.RANGE}
  elseif item.param.use then
    return try(act(item.param.use, item))
  else
    message("The " .. item.name .. " " .. item.param.note .. ".")
  end
end

---@param cell Cell?
---@return Action?
function answers.aim(cell)
  local scroll = game.mem.reading
  game.mem.reading = nil
  return cell and try(act("read", scroll, cell))
end

function menus.drop()
  ask_for_item("drop", "Drop what?")
end

---@param choice integer?
---@return Action?
function answers.drop(choice)
  if not choice then
    return nil
  end
  local stack = pack.stacks(player)[choice]
  return drop(stack[#stack])
end

function menus.look()
  ask {name = "look", title = "Look: Tab or the arrows, then Enter.", cell = true}
end

---@param cell Cell?
function answers.look(cell)
  if cell then
    message(look.describe(cell), "light cyan")
  end
end

local function ask_for_lesson()
  local choices = {}
  for i, lesson in ipairs(lessons) do
    choices[i] = lesson.label
  end
  ask {name = "lesson", title = "Level " .. player.traits.level .. "! What have you learnt?", choices = choices}
end

---Asks once for each new level, when the fight is over, so that a key meant for a foe chooses nothing.
function menus.offer_lesson()
  if game.mem.new_level and not nearest_foe() then
    game.mem.new_level = nil
    if player.traits.lessons > 0 then
      ask_for_lesson()
    end
  end
end

---@param choice integer?
function answers.lesson(choice)
  if choice then
    do_action(player, act("train", choice))
    if player.traits.lessons > 0 then
      ask_for_lesson()
    end
  end
end

function menus.character()
  if player.traits.lessons > 0 then
    ask_for_lesson()
  else
    message(look.describe(player), "light cyan")
  end
end

---@param name string
---@param answer any
---@return Action?
function menus.on_answer(name, answer)
  return answers[name](answer)
end

return menus
