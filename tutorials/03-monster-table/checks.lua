local function march(name, columns, rows)
  test {
    name = name, map = (("."):rep(columns) .. "\n"):rep(rows), game = "lesson", turns = 20,
    always = function()
      local shown = drawn("&")
      if #shown ~= rows then
        return must(false, "In turn " .. turn .. " there were " .. #shown .. " of & on the screen. There should be "
          .. rows .. ", one for each monster.")
      end
      for y, monster in ipairs(shown) do
        local x = (2 * y + turn - 1) % columns + 1
        if monster.x ~= x or monster.y ~= y then
          return must(false, "In turn " .. turn .. " monster " .. y .. " was in column " .. monster.x
            .. ". It should have moved on to column " .. x .. ".")
        end
      end
      return true
    end,
  }
end

march("one monster leaves no trail", 12, 1)
march("all of three monsters move", 12, 3)
march("all of six monsters move", 17, 6)
