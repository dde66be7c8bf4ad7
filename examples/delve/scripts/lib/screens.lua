-- The pages that take the place of the map: the title, the help and the ending.

local screens = {}

---Each page is a list of blocks: a colour, and then its lines.
local PAGES = {
  title = {
    {"yellow", "",
      "██████▄   ███████  ██       ██    ██  ███████",
      "██    ██  ██       ██       ██    ██  ██     ",
      "██    ██  █████    ██       ▀█▄  ▄█▀  █████  ",
      "██    ██  ██       ██        ▀█▄▄█▀   ██     ",
      "██████▀   ███████  ███████     ██     ███████"},
    {"white", "",
      "The sun has not risen for nine days.",
      "Eight levels under the old barrow, the Hollow King keeps the Dawnstone.",
      "Nobody else would go. Your dog did not need asking."},
  },
  help = {
    {"yellow", "How to play"},
    {"white", "",
      "arrows, hjkl yubn   walk, fight, open doors; Space waits          ",
      "x, or a click       explore and gather, or walk there             ",
      "Tab                 strike a foe, or step toward the nearest      ",
      "> <                 walk to the stairs, and then take them        ",
      "i  g  d             use, get or drop an item                      ",
      "v  c  m             look at something, at yourself, at the log    ",
      "q                   save and quit                                 "},
    {"light cyan", "",
      "Wounds do not heal with time: potions, fountains and new depths heal them.",
      "Every monster has a trick, and looking at it tells you which.",
      "Never stay on a red cell."},
  },
  dawn = {
    {"yellow", "",
      "\\    |    /",
      "--   ▄███▄   --",
      "▄▄▄▄▄▄▄▄▄▄▄▄▄▄███████▄▄▄▄▄▄▄▄▄▄▄▄▄▄"},
    {"white", "", "On the tenth day, the sun comes up."},
  },
}

local COLUMNS = 80

---Draws the page that game.mem.screen names, and returns whether there is one.
---@return boolean
function screens.draw()
  local page = PAGES[game.mem.screen]
  if not page then
    return false
  end
  cls()
  local row = 1
  for _, block in ipairs(page) do
    color(block[1])
    for i = 2, #block do
      locate(row, 1 + math.floor((COLUMNS - #utf8_chars(block[i])) / 2))
      write(block[i])
      row = row + 1
    end
  end
  return true
end

return screens
