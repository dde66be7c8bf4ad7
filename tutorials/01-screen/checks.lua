local function field(columns) return (("."):rep(columns) .. "\n"):rep(6) end

test {
  name = "a yellow @ walks along row 4",
  map = field(20), game = "lesson", turns = 15,
  always = {
    function() return must(#drawn("@") == 1, "You drew " .. #drawn("@") .. " of @, and there should be one.") end,
    function()
      local you = drawn("@")[1]
      return must(you.y == 4 and you.x == turn + 1, "In turn " .. turn .. " your @ was in row " .. you.y
        .. ", column " .. you.x .. ". It should be in row 4, column " .. turn + 1 .. ".")
    end,
    function()
      local ink = drawn("@")[1].color
      return must(ink == 14, "Your @ had colour " .. ink .. ". It should be yellow, which is 14.")
    end,
  },
}

for _, columns in ipairs({20, 33}) do
  test {
    name = "a wall fills row 5, when the width is " .. columns,
    map = field(columns), game = "lesson", turns = 0,
    finally = function()
      local bricks, beyond = 0, 0
      for _, brick in ipairs(drawn("#")) do
        bricks = bricks + (brick.y == 5 and 1 or 0)
        beyond = beyond + (brick.y == 5 and brick.x > width and 1 or 0)
      end
      return must(bricks == width and beyond == 0,
        "Row 5 had " .. bricks .. " of #. It should have one in each column from 1 to " .. width .. ".")
    end,
  }
end
